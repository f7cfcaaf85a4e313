#pragma once

#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/world.hpp"

// Who is on whose side.

namespace ninefold::world {

/// An owned NPC's owner; for anyone else, itself.
[[nodiscard]] inline const Character& master_of(const World& world, const Character& character) {
    const Character* owner = world.characters.find(character.npc.owner);
    return owner ? *owner : character;
}

/// Null unless a player is riding this hero.
[[nodiscard]] inline const Character* rider_of(const World& world, const Character& hero) {
    const Character* owner = hero.npc.owner ? world.characters.find(hero.npc.owner) : nullptr;
    return owner && owner->ridden == hero.handle ? owner : nullptr;
}

/// Whether it is an owned NPC of this bond.
[[nodiscard]] bool is_bound_as(const Character& character, content::Bond bond);

/// Whether the two, or their owners, are enemies by a duel.
[[nodiscard]] bool are_duelling(const World& world, const Character& one, const Character& other);

/// Whether it is a sparring partner or the victim's opponent in a duel, or is owned by one. False
/// for one that has gone.
[[nodiscard]] bool spars(const World& world, CharacterHandle handle, const Character& victim);

/// How someone who has fallen dies, or else only yields to a sparring partner.
[[nodiscard]] Died death_of(const World& world, const Character& victim);

/// Itself, its party, its team and their retinues. NPCs that no one owns count as one side.
[[nodiscard]] bool are_allies(const World& world, const Character& one, const Character& other);

/// L2: whether they are on each other's enemy lists.
[[nodiscard]] inline bool are_enemies(const Character& one, const Character& other) {
    // Both lists agree, so the search ends with the shorter: one who faces a horde has a long one.
    auto theirs = other.fight.enemies.begin();
    for (const EnemyEntry& ours : one.fight.enemies) {
        if (theirs == other.fight.enemies.end()) {
            return false;
        }
        if (ours.enemy == other.handle || (theirs++)->enemy == one.handle) {
            return true;
        }
    }
    return false;
}

void make_enemies(Character& one, Character& other);
void make_peace(Character& one, Character& other);
void forget_enemies(World& world, Character& character);

/// The enemies in its room that are still standing.
[[nodiscard]] std::vector<const Character*> enemies_present(const World& world,
                                                            const Character& character);

/// Whether the viewer can pick the other out. Those who hide, or share a dark room with it, are
/// seen by allies and in a fight.
[[nodiscard]] bool can_see(const World& world, const Character& viewer, const Character& other);

void join_party(World& world, Character& joiner, Character& leader);
/// A party left with one member ends.
void leave_party(World& world, Character& member);

/// W6: makes an NPC the owner's. Its home, if it had one, will get another.
void bind(World& world, Character& owner, Character& npc, content::Bond bond);
/// Whether the owner may have one more.
[[nodiscard]] bool has_room_for(const World& world, const Character& owner, content::Bond bond);

} // namespace ninefold::world

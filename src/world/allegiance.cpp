#include "ninefold/world/allegiance.hpp"

#include "ninefold/world/light.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

void strike_off(Character& character, CharacterHandle enemy) {
    std::erase_if(character.fight.enemies,
                  [&](const EnemyEntry& entry) { return entry.enemy == enemy; });
}

int most_of(const rules::AllyRules& rules, const Character& owner, content::Bond bond) {
    switch (bond) {
    case content::Bond::Pet: return rules.pets;
    case content::Bond::Minion: return owner.is_player() ? rules.minions : rules.npc_minions;
    case content::Bond::Companion: return rules.companions;
    case content::Bond::Hero: return rules.heroes;
    default: return 1; // No one sits on two horses.
    }
}

} // namespace

bool is_bound_as(const Character& character, content::Bond bond) {
    return character.npc.owner && character.npc.bond == bond;
}

bool are_duelling(const World& world, const Character& one, const Character& other) {
    const CharacterHandle opponent = master_of(world, other).handle;
    return std::ranges::any_of(master_of(world, one).fight.enemies, [&](const EnemyEntry& entry) {
        return entry.is_duel && entry.enemy == opponent;
    });
}

bool spars(const World& world, CharacterHandle handle, const Character& victim) {
    const Character* character = world.characters.find(handle);
    return character && (master_of(world, *character).is(content::NpcFlag::Sparring) ||
                         are_duelling(world, *character, victim));
}

bool are_allies(const World& world, const Character& one, const Character& other) {
    const Character& first = master_of(world, one);
    const Character& second = master_of(world, other);
    if (&first == &second) {
        return true;
    }
    if (are_enemies(first, second)) {
        return false;
    }
    if (first.player && second.player && first.player->team_id != 0 &&
        first.player->team_id == second.player->team_id) {
        return true;
    }
    return first.party == second.party && (first.party || (!first.player && !second.player));
}

void make_enemies(Character& one, Character& other) {
    if (!are_enemies(one, other)) {
        one.fight.enemies.push_back({.enemy = other.handle, .began_it = true});
        other.fight.enemies.push_back({one.handle});
    }
}

void make_peace(Character& one, Character& other) {
    strike_off(one, other.handle);
    strike_off(other, one.handle);
}

void forget_enemies(World& world, Character& character) {
    for (const EnemyEntry& entry : std::exchange(character.fight.enemies, {})) {
        strike_off(world.characters[entry.enemy], character.handle);
    }
}

std::vector<const Character*> enemies_present(const World& world, const Character& character) {
    std::vector<const Character*> present;
    for (const EnemyEntry& entry : character.fight.enemies) {
        const Character& enemy = world.characters[entry.enemy];
        if (enemy.room == character.room && !enemy.is_fallen()) {
            present.push_back(&enemy);
        }
    }
    return present;
}

bool can_see(const World& world, const Character& viewer, const Character& other) {
    const bool is_concealed = other.is(content::State::Hidden) ||
                              (other.room == viewer.room && is_in_the_dark(world, viewer));
    return !is_concealed || other.fight.engaged || are_allies(world, viewer, other);
}

void join_party(World& world, Character& joiner, Character& leader) {
    leave_party(world, joiner);
    if (!leader.party) {
        Party& party = world.parties.add();
        party.members.push_back(leader.handle);
        leader.party = party.handle;
    }
    world.parties[leader.party].members.push_back(joiner.handle);
    joiner.party = leader.party;
}

void leave_party(World& world, Character& member) {
    Party* party = world.parties.find(std::exchange(member.party, {}));
    if (!party) {
        return;
    }
    std::erase(party->members, member.handle);
    if (party->members.size() == 1) {
        world.characters[party->members.front()].party = {};
        world.parties.remove(party->handle);
    }
}

void bind(World& world, Character& owner, Character& npc, content::Bond bond) {
    vacate_home(world, npc);
    npc.npc.owner = owner.handle;
    npc.npc.bond = bond;
    owner.retinue.push_back(npc.handle);
}

bool has_room_for(const World& world, const Character& owner, content::Bond bond) {
    const auto owned = std::ranges::count_if(owner.retinue, [&](CharacterHandle handle) {
        return world.characters[handle].npc.bond == bond;
    });
    return owned < most_of(world.figures().allies, owner, bond);
}

Died death_of(const World& world, const Character& victim) {
    return {victim.handle, victim.fight.felled_by,
            victim.fight.felled_in_sparring && master_of(world, victim).is_player()};
}

} // namespace ninefold::world

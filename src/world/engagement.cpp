#include "ninefold/world/engagement.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

bool is_passive(const Character& fighter) {
    return fighter.is(content::NpcFlag::Passive);
}

bool swings_back(const Character& fighter) {
    return !fighter.fight.holding && !fighter.npc.at_heel && !is_passive(fighter);
}

void join_fight(World& world, Character& fighter, const Character& opponent) {
    if (fighter.fight.engaged) {
        return;
    }
    recover(world, fighter);
    fighter.fight.engaged = true;
    fighter.stance.ready = true;
    world.room_of(fighter).fighters.push_back(fighter.handle);
    if (std::exchange(fighter.posture, Posture::Standing) != Posture::Standing) {
        world.show(fighter, "fight.scrambles_up"_msg);
    }
    if (const CharacterHandle mount = std::exchange(fighter.mount, {})) {
        world.emit(fighter, Dismounted{fighter.handle, mount, true});
    }
    if (std::exchange(fighter.busy, std::nullopt)) {
        world.tell(fighter, "fight.interrupted"_msg);
    }
    end_state(world, fighter, content::State::Sneaking);
    world.emit(fighter, FightJoined{fighter.handle, opponent.handle});
}

void face(const World& world, Character& fighter, const Character& enemy) {
    if (!is_standing_enemy(fighter, world.characters.find(fighter.fight.target))) {
        fighter.fight.target = swings_back(fighter) ? enemy.handle : CharacterHandle{};
    }
}

/// Ends the character's part in the fight, but leaves it on the room's list of fighters.
void stand_down(World& world, Character& character) {
    Fight& fight = character.fight;
    recover(world, character);
    fight.sitting_out = fight.holding;
    fight.engaged = false;
    fight.target = {};
    fight.holding = false;
    fight.wind_up.reset();
    fight.rounds = 0;
    fight.ripostes = 0;
    fight.haste = 0;
    fight.swings_guarded = 0;
    fight.recoveries = 0;
    fight.spent_tactics.clear();
    world.emit(character, FightLeft{character.handle});
    if (!character.player) {
        character.stance = {};
    }
    Stance& stance = character.stance;
    stance.charge.reset();
    stance.swing_wanted = false;
    stance.has_stepped = false;
    stance.has_dodged = false;
    stance.spot = rules::Spot::Centre;
    if (stance.next_guard) {
        stance.guard = std::exchange(stance.next_guard, std::nullopt);
    }
    // What never fights back bears no grudge, or its attacker could not quit beside it.
    for (const Character* enemy : enemies_present(world, character)) {
        if (is_passive(character) || is_passive(*enemy)) {
            make_peace(character, world.edit(*enemy));
        }
    }
}

/// Once a room's fight is over, those who sat it out may assist in the next.
void end_sitting_out(World& world, const Room& room) {
    if (room.fighters.empty()) {
        for (const CharacterHandle occupant : room.occupants) {
            if (world.characters.peek(occupant).fight.sitting_out) {
                world.characters[occupant].fight.sitting_out = false;
            }
        }
    }
}

} // namespace

void engage(World& world, Character& attacker, Character& defender) {
    make_enemies(attacker, defender);
    join_fight(world, attacker, defender);
    join_fight(world, defender, attacker);
    face(world, attacker, defender);
    face(world, defender, attacker);
    wake_room(world, world.room_of(attacker), world.now);
}

void disengage(World& world, Character& character) {
    if (character.fight.engaged) {
        stand_down(world, character);
        Room& room = world.room_of(character);
        std::erase(room.fighters, character.handle);
        end_sitting_out(world, room);
    }
}

const Character* pick_target(const World& world, const Character& character) {
    const Character* unarmed = nullptr;
    for (const Character* enemy : enemies_present(world, character)) {
        const bool available =
            character.fight.engaged ? enemy->fight.engaged : can_see(world, character, *enemy);
        if (available && is_armed(world, *enemy)) {
            return enemy;
        }
        if (available && !unarmed) {
            unarmed = enemy;
        }
    }
    return unarmed;
}

void lock_on_by_priority(World& world, Character& character) {
    if (character.fight.engaged) {
        return;
    }
    const Character* enemy = pick_target(world, character);
    character.fight.target = enemy ? enemy->handle : CharacterHandle{};
    if (enemy) {
        world.tell(character, "target.locked"_msg, enemy->handle);
    }
}

Character* find_new_target(World& world, Character& fighter) {
    Character* target = swings_back(fighter) ? world.edit(pick_target(world, fighter)) : nullptr;
    fighter.fight.target = target ? target->handle : CharacterHandle{};
    return target;
}

void release_idle_fighters(World& world, Room& room) {
    std::vector<CharacterHandle> idle;
    for (const CharacterHandle handle : room.fighters) {
        const Character& fighter = world.characters.peek(handle);
        if (!is_standing_enemy(fighter,
                               std::as_const(world).characters.find(fighter.fight.target)) &&
            !find_new_target(world, world.edit(fighter))) {
            idle.push_back(handle);
        }
    }
    for (const CharacterHandle handle : idle) {
        Character& fighter = world.characters[handle];
        const bool pressed =
            std::ranges::any_of(enemies_present(world, fighter), [](const Character* enemy) {
                return enemy->fight.engaged && enemy->fight.target;
            });
        if (!pressed) {
            stand_down(world, fighter);
        }
    }
    if (!idle.empty()) {
        // In one pass, as a whole horde can stand down at once.
        std::erase_if(room.fighters, [&](CharacterHandle handle) {
            return !world.characters.peek(handle).fight.engaged;
        });
        end_sitting_out(world, room);
    }
}

} // namespace ninefold::world

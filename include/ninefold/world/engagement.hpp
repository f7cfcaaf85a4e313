#pragma once

#include "ninefold/world/allegiance.hpp"

// Who is in a room's fight, and whom each is facing.

namespace ninefold::world {

/// Puts both in the fight and on each other's lists, with no checks, and wakes the room.
/// Each takes the other as its target if it has none.
void engage(World& world, Character& attacker, Character& defender);

/// Takes a character out of its room's fight. Its enemy list stays.
void disengage(World& world, Character& character);

/// M2: the best of its enemies here to turn to, or null.
[[nodiscard]] const Character* pick_target(const World& world, const Character& character);

/// Out of a fight, moves the soft lock to the best enemy here, or to no one (M2).
void lock_on_by_priority(World& world, Character& character);

[[nodiscard]] inline bool is_standing_enemy(const Character& fighter, const Character* other) {
    return other && other->room == fighter.room && other->fight.engaged && !other->is_fallen() &&
           are_enemies(fighter, *other);
}

/// Turns a fighter to the best enemy here (R5), and gives that. It is null if the fighter is
/// holding back or no enemy is left.
Character* find_new_target(World& world, Character& fighter);

/// Gives the fighter's target if that is still standing here, and otherwise finds it a new one, or
/// null.
inline Character* update_target(World& world, Character& fighter) {
    Character* target = world.characters.find(fighter.fight.target);
    return is_standing_enemy(fighter, target) ? target : find_new_target(world, fighter);
}

/// Lets go of the fighters that have no target, and no enemy who is still fighting.
void release_idle_fighters(World& world, Room& room);

} // namespace ninefold::world

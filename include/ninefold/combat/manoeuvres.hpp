#pragma once

#include "ninefold/world/world.hpp"

// What a fighter can do between rounds (part M). NPCs' tactics call the same functions.

namespace ninefold::combat {

/// The commands that enter and leave the fighting stance (M1).
void ready(world::World& world, world::Character& fighter);
void sheathe(world::World& world, world::Character& fighter);

/// The same, unannounced, for when wielding a weapon or resting changes the stance.
void enter_stance(world::World& world, world::Character& fighter);
void leave_stance(world::World& world, world::Character& fighter);

/// Chooses whom a bare `attack` is for, or in a fight turns on them (M2). Null breaks the lock.
void lock_target(world::World& world, world::Character& fighter, world::Character* target);

/// Sets the direction of its swings (M3). With none, they go at random.
void aim(world::World& world, world::Character& fighter, std::optional<rules::Aim> direction);
void set_manual_swings(world::World& world, world::Character& fighter, bool manual);
void swing(world::World& world, world::Character& fighter);

/// Gives up a round's swings for one heavy blow (M4). With no direction it follows the fighter's
/// aim.
void charge(world::World& world, world::Character& fighter, std::optional<rules::Aim> direction);

/// Holds a guard in a zone (M5). With no zone, it lowers the guard.
void guard(world::World& world, world::Character& fighter, std::optional<rules::Zone> zone);

/// The zones that a fighter's guard covers at present.
[[nodiscard]] EnumSet<rules::Zone> guarded_zones(const world::World& world,
                                                 const world::Character& fighter);

/// Makes the other hand lead (M10).
void switch_hands(world::World& world, world::Character& fighter);

} // namespace ninefold::combat

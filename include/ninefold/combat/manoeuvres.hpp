#pragma once

#include "ninefold/world/world.hpp"

// What a fighter can do between rounds (part M). NPCs' tactics call the same functions.

namespace ninefold::combat {

/// M1: `ready` and `sheathe`.
void ready(world::World& world, world::Character& fighter);
void sheathe(world::World& world, world::Character& fighter);

/// M1, without a word: for wielding a weapon, and for resting.
void enter_stance(world::World& world, world::Character& fighter);
void leave_stance(world::World& world, world::Character& fighter);

/// M2. Null breaks the lock.
void lock_target(world::World& world, world::Character& fighter, world::Character* target);

/// M3. Nothing means at random.
void aim(world::World& world, world::Character& fighter, std::optional<rules::Aim> direction);
void set_manual_swings(world::World& world, world::Character& fighter, bool manual);
void swing(world::World& world, world::Character& fighter);

/// M4. With no direction it follows the fighter's aim.
void charge(world::World& world, world::Character& fighter, std::optional<rules::Aim> direction);

/// M5. Nothing lowers the guard.
void guard(world::World& world, world::Character& fighter, std::optional<rules::Zone> zone);

/// The zones that a fighter's guard covers at present.
[[nodiscard]] EnumSet<rules::Zone> guarded_zones(const world::World& world,
                                                 const world::Character& fighter);

/// M10.
void switch_hands(world::World& world, world::Character& fighter);

} // namespace ninefold::combat

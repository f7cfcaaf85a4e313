#pragma once

#include "ninefold/world/world.hpp"

// Reading a fight as a watchful player would. NPCs and the simulator's players both choose by it.

namespace ninefold::combat {

[[nodiscard]] bool shows(const world::World& world, const world::Character& fighter,
                         content::Sign sign);

/// Null unless it has a target that is standing in its room.
[[nodiscard]] const world::Character* target_of(const world::World& world,
                                                const world::Character& fighter);

/// Of those standing on its side of the fight, itself included.
[[nodiscard]] const world::Character& most_hurt_ally(const world::World& world,
                                                     const world::Character& fighter);

/// Whom an ability is best used on: the most hurt ally, the target or the user. May be null.
[[nodiscard]] const world::Character*
mark_for(const world::World& world, const world::Character& user, const content::Ability& ability);

/// The zone that a foe is charging at, or else aiming at.
[[nodiscard]] std::optional<rules::Zone> incoming_zone(const world::World& world,
                                                       const world::Character& fighter);

/// The plainest direction that its target's guard leaves open.
[[nodiscard]] rules::Aim opening(const world::World& world, const world::Character& fighter);

} // namespace ninefold::combat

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

/// The zone of a blow that it should guard against, or else one that a foe is charging or aiming
/// at.
[[nodiscard]] std::optional<rules::Zone> incoming_zone(const world::World& world,
                                                       const world::Character& fighter);

/// Its softest zone, if any is softer than its tier.
[[nodiscard]] std::optional<rules::Zone> soft_zone(const world::Character& npc);

/// The plainest direction that strikes a zone.
[[nodiscard]] rules::Aim aim_at(rules::Zone zone);

/// The most hurt of the enemy NPCs' minions that the fighter could hurt, or null.
[[nodiscard]] const world::Character* helper_in_reach(const world::World& world,
                                                      const world::Character& fighter);

/// The plainest direction that its target's guard leaves open.
[[nodiscard]] rules::Aim opening(const world::World& world, const world::Character& fighter);

} // namespace ninefold::combat

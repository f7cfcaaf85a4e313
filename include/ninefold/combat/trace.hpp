#pragma once

#include "ninefold/combat/conditions.hpp"

// What the staff are told about triggers.

namespace ninefold::combat {

/// Whether anyone in the room has typed `trace`.
[[nodiscard]] bool is_traced(const world::World& world, Id<content::RoomPlan> room);

/// Shows those who have a line about what is written at `origin`.
void trace(world::World& world, Id<content::RoomPlan> room, const content::Origin& origin,
           std::string_view what);

/// Such as `"target_carries" does not hold`.
[[nodiscard]] std::string describe(const world::World& world, const Unmet& unmet,
                                   const world::Roles& roles);

/// Logs that a chain was stopped, and tells the staff: once for each place in the data.
void report_stopped(world::World& world, Id<content::RoomPlan> room, const content::Origin& origin,
                    std::string_view why);

} // namespace ninefold::combat

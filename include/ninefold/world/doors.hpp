#pragma once

#include "ninefold/world/world.hpp"

#include <functional>

namespace ninefold::world {

/// Whether the door across an exit is open, closed or locked. An exit without one is always open.
[[nodiscard]] content::Latch latch_of(const World& world, const content::RoomPlan& plan,
                                      content::Direction direction);

/// Whether there is an exit, and nothing shut across it.
[[nodiscard]] bool is_passable(const World& world, const content::RoomPlan& plan,
                               content::Direction direction);

/// Whether there is an exit that shows without searching.
[[nodiscard]] bool is_apparent(const World& world, const content::RoomPlan& plan,
                               content::Direction direction);

/// The shortest way, by exits that show and are not locked, to a room that passes the test.
[[nodiscard]] std::optional<std::vector<content::Direction>>
find_route(const World& world, Id<content::RoomPlan> from,
           const std::function<bool(const content::RoomPlan&)>& is_goal);

} // namespace ninefold::world

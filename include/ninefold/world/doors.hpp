#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// An exit without a door is always open.
content::Latch latch_of(const World& world, const content::RoomPlan& plan,
                        content::Direction direction);

/// Whether there is an exit, and nothing shut across it.
bool is_passable(const World& world, const content::RoomPlan& plan, content::Direction direction);

/// Whether there is an exit that shows without searching.
bool is_apparent(const World& world, const content::RoomPlan& plan, content::Direction direction);

} // namespace ninefold::world

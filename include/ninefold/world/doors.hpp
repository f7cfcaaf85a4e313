#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// Whether the door across an exit is open, closed or locked. An exit without one is always open.
[[nodiscard]] content::Latch latch_of(const World& world, const content::RoomPlan& plan,
                                      const content::Exit& exit);

} // namespace ninefold::world

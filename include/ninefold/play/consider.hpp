#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Tells a player how a fight with the other would go (A3).
void consider(world::World& world, const world::Character& player, const world::Character& other);

} // namespace ninefold::play

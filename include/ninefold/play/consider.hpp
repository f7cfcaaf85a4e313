#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// A3: tells a player how a fight with the other would go.
void consider(world::World& world, const world::Character& player, const world::Character& other);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::ai {

/// W6: party members, pets, minions and heroes join the fights of their own side, and those
/// that no one types for get out of the way of telegraphs.
void join_allies(world::World& world, world::Room& room);

} // namespace ninefold::ai

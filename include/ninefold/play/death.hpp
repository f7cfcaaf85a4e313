#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// W4, in phase 9: pays for the kill, leaves the corpse, and removes an NPC or wakes a player.
/// One who `yielded` only gets up again.
void die(world::World& world, world::Character& victim, bool yielded);

} // namespace ninefold::play

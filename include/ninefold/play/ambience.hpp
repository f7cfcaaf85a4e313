#pragma once

#include "ninefold/world/world.hpp"

// NPCs wander and idle only where a player can see it, so an empty world does nothing.

namespace ninefold::play {

/// Sets a timer for one NPC in or next to the room to wander or to show an idle line. It is set
/// only if the room has a player, and some such NPC has something to do.
void schedule_idle_action(world::World& world, world::Room& room);

} // namespace ninefold::play

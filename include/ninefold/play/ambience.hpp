#pragma once

#include "ninefold/world/world.hpp"

// NPCs wander and idle only where a player can see it, so an empty world does nothing.

namespace ninefold::play {

/// Sets a room's timer, if it has a player, and any NPC in or next to it has something to do.
void schedule_idle_action(world::World& world, world::Room& room);

/// That timer: one such NPC wanders, or shows one of its idle lines.
void run_idle_action(world::World& world, world::Room& room);

} // namespace ninefold::play

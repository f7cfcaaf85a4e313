#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::ai {

/// An NPC chooses what to do in the coming round. One without tactics rolls no dice.
void take_turn(world::World& world, world::Character& npc);

} // namespace ninefold::ai

#pragma once

#include "ninefold/world/world.hpp"

// What NPCs do outside a fight.

namespace ninefold::ai {

/// For a `Lookout` timer, and after each round: aggressive
/// NPCs attack the players that they see, and any NPC resumes on an enemy.
void attack_on_sight(world::World& world, world::Room& room);

/// For a `Homecoming` timer: an NPC that fled, or answered a call, goes back where it belongs.
void go_home(world::World& world, world::Character& npc);

} // namespace ninefold::ai

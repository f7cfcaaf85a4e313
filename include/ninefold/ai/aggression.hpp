#pragma once

#include "ninefold/world/world.hpp"

// What NPCs do outside a fight.

namespace ninefold::ai {

/// A reactor. After an arrival, a round, or the end of a stun or of hiding, aggressive NPCs attack
/// the players that they see, and any NPC resumes on an enemy.
void watch_for_enemies(world::Reactors& reactors);

/// A reactor: an NPC that fled, wandered or answered a call later goes back where it belongs.
void send_strays_home(world::Reactors& reactors);

} // namespace ninefold::ai

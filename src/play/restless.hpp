#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// NPCs that roam, patrol or scavenge. Each has a timer, which lapses when its area sleeps.

/// Whether an NPC might take this exit of its own accord. It keeps to its area, and unless it lives
/// in one, out of rooms where it could not be fought.
[[nodiscard]] bool may_stray(const world::World& world, const world::Character& npc,
                             const content::Exit& exit);

/// Whether it is restless, belongs to no one, and has no timer yet.
[[nodiscard]] bool wants_to_pace(const world::World& world, const world::Character& npc);

void start_pacing(world::World& world, world::Character& npc);

} // namespace ninefold::play

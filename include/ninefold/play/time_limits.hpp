#pragma once

#include "ninefold/world/world.hpp"

// An admin who corrects "3600" to "36" expects that to reach whatever is already waiting. These cut
// each wait to the longest that the present data could have set, and never lengthen one.

namespace ninefold::play {

/// Effects, with their stacks and ticks, and cooldowns. The caller then refreshes the sheet, and
/// if this says that anything changed, schedules the effects.
bool limit_waits(const world::World& world, world::Character& character);

/// Litter, corpses and the next round.
void limit_waits(world::World& world, world::Room& room);

} // namespace ninefold::play

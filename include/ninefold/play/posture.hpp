#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Sits, rests, sleeps or stands. All but standing are refused in a fight (R7).
void take_posture(world::World& world, world::Character& character, world::Posture posture);

/// Starts sneaking, or stops. Combat mode rules it out (M1).
void toggle_sneaking(world::World& world, world::Character& character);

} // namespace ninefold::play

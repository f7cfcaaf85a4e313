#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Begins something that takes a few seconds, such as `recall`. All are refused in a fight (R7).
void begin_timed_action(world::World& world, world::Character& character, world::Busy job);

/// Gives up the character's timed action, if it has one.
void abandon_timed_action(world::World& world, world::Character& character);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Begins a timed action. All are refused in a fight (R7).
void begin_chore(world::World& world, world::Character& character, world::Chore chore);

/// A chore's timer: finishes the character's chore if its time has come.
void finish_chore(world::World& world, world::Character& character);

/// Gives up the character's chore, if it has one.
void abandon_chore(world::World& world, world::Character& character);

} // namespace ninefold::play

#pragma once

#include "ninefold/combat/hooks.hpp"

namespace ninefold::combat {

/// Runs the nine phases of one round in a room (R4). The room's clock decides when.
void run_round(world::World& world, Hooks& hooks, world::Room& room);

} // namespace ninefold::combat

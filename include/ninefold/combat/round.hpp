#pragma once

#include "ninefold/combat/hooks.hpp"

namespace ninefold::combat {

/// Handles a room's round timer, which was due at `world.now`. `real_now` is later than that
/// when the server is behind; rounds that were missed altogether are dropped (R3).
void on_round_due(world::World& world, Hooks& hooks, world::Room& room, Instant real_now);

} // namespace ninefold::combat

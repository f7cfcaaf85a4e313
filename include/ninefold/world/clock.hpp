#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// R3: makes sure that a room has a round coming. A quiet room's is as soon after `wanted` as
/// its last round allows; a running clock is left alone.
void wake_room(World& world, Room& room, Instant wanted);

/// After a fault: gives the room a round, whatever state its clock was left in.
void restart_clock(World& world, Room& room);

/// When an action typed in the room now would be carried out.
[[nodiscard]] Instant next_round_in(const World& world, const Room& room);

/// R4: replaces the character's order, and puts it last in the room's queue.
void queue_order(World& world, Character& character, const Order& order);
void drop_order(World& world, Character& character);

} // namespace ninefold::world

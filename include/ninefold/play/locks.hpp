#pragma once

#include "ninefold/world/world.hpp"

// Doors and containers, which open and lock alike.

namespace ninefold::play {

enum class Turn { Open, Close, Lock, Unlock };

/// The exit must have a door. Opening a locked one unlocks it first, for one who has the key.
void turn_door(world::World& world, world::Character& actor, content::Direction direction,
               Turn turn);

/// The same for an item that is carried or on the ground.
void turn_lid(world::World& world, world::Character& actor, world::Item& item, Turn turn);

/// Tells the actor of any secret doors here.
void search(world::World& world, const world::Character& actor);

} // namespace ninefold::play

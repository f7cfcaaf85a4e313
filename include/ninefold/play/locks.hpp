#pragma once

#include "ninefold/world/world.hpp"

// Doors and containers, which open and lock alike.

namespace ninefold::play {

enum class LockAction { Open, Close, Lock, Unlock };

/// The exit must have a door. Opening a locked one unlocks it first, for one who has the key.
void work_door(world::World& world, world::Character& actor, content::Direction direction,
               LockAction action);

/// The same for an item that is carried or on the ground.
void work_lid(world::World& world, world::Character& actor, world::Item& item, LockAction action);

/// Tells the actor of any secret doors here.
void search(world::World& world, const world::Character& actor);

} // namespace ninefold::play

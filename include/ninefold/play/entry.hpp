#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// How players come into the world and leave it. Throughout this module, as in combat, a function
// that acts tells the actor why when it will not.

/// Gives a player from `world::make_player` the starting coins and its class's gear.
void outfit_newcomer(world::World& world, world::Character& player);

/// Puts a new or loaded player in a room, brings its retinue, and starts its effects' timers.
/// If the data has no such room, it goes to its sanctuary.
void enter_world(world::World& world, world::Character& player, Id<content::RoomPlan> room);

/// Tells the room, and removes the player and its retinue. Save it first.
void leave_world(world::World& world, world::Character& player);

/// An admin for `ninefold admin` to act as. It stands unseen in the start room, and is never saved.
world::Character& make_console(world::World& world);
void dismiss_console(world::World& world, world::CharacterHandle console);

/// The last sanctuary visited, or the start room if the data no longer has that one.
[[nodiscard]] Id<content::RoomPlan> sanctuary_of(const world::World& world,
                                                 const world::Character& player);

} // namespace ninefold::play

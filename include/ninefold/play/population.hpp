#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// What the plans put in rooms, and what time takes out of them.

/// Places every room's NPCs and items, once, as the game starts.
void populate_world(world::World& world);

/// The same for one room that is new.
void populate_room(world::World& world, const content::RoomPlan& plan);

/// A respawn timer. It brings back the NPC, or with no NPC the room's items, if the plan has
/// more of them than the world does.
void respawn(world::World& world, Id<content::RoomPlan> room, Id<content::NpcKind> npc);

/// Lays out one of the plan's items, if the room is short of it.
void stock(world::World& world, const content::RoomPlan& plan, Id<content::ItemKind> kind);

/// After the area's delay, the plan's items return, and its containers are filled and shut.
void restock_later(world::World& world, const content::RoomPlan& plan);

/// Puts an item on the ground, where it will decay.
void leave_on_ground(world::World& world, world::Room& room, world::Item item);

/// Puts a new or loaded corpse in a room, and sets the timer for its decay.
void lay_corpse(world::World& world, world::Room& room, world::Corpse corpse);

/// A decay timer: removes the corpses and litter whose time has come.
void decay(world::World& world, world::Room& room);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// What the plans put in rooms, and what time takes out of them.

/// Places every room's NPCs and items, once, as the game starts.
void populate_world(world::World& world);

/// The same for one room that is new.
void populate_room(world::World& world, const content::RoomPlan& plan);
/// The same, less its NPCs.
void furnish_room(world::World& world, const content::RoomPlan& plan);

/// Brings back an NPC, if the room's plan has more of that kind than the world does, and its hours
/// and the area's limit allow.
void respawn(world::World& world, Id<content::RoomPlan> room, Id<content::NpcKind> npc);

/// A reactor: when an NPC's home falls vacant, it sets the timer for another.
void schedule_respawns(world::Reactors& reactors);

/// Lays out one of the plan's items, if the room is short of it.
void stock(world::World& world, const content::RoomPlan& plan, Id<content::ItemKind> kind);

/// After the area's delay, the plan's items return, and its containers are filled and shut.
void restock_later(world::World& world, const content::RoomPlan& plan);

/// For a delay that has been shortened: whatever the room is waiting for returns after the new one.
void hasten_returns(world::World& world, const content::RoomPlan& plan);
/// For containers that have been edited. A room that is waiting to be restocked goes on waiting.
void refill_containers(world::World& world, const content::RoomPlan& plan);

/// A new item, with what its kind is found with if it is a container.
world::Item make_filled(world::World& world, Id<content::ItemKind> kind);

/// Whether a trigger may bring another NPC into the room.
[[nodiscard]] bool has_room_for_npc(const world::World& world, Id<content::RoomPlan> room);

/// Whether the area has as many of this NPC as its `npc_limits` allow.
[[nodiscard]] bool is_at_limit(const world::World& world, const content::Area& area,
                               Id<content::NpcKind> kind);

/// Puts an item on the ground, where it will decay.
void leave_on_ground(world::World& world, world::Room& room, world::Item item);

/// Puts a new or loaded corpse in a room, and sets the timer for its decay.
void lay_corpse(world::World& world, world::Room& room, world::Corpse corpse);

/// Sets a timer that removes the corpses and litter whose time has come.
void schedule_decay(world::World& world, Id<content::RoomPlan> room, Instant when);

} // namespace ninefold::play

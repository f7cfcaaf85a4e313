#pragma once

#include "ninefold/world/world.hpp"

// Bringing characters into the world, moving them and taking them out. Nothing here checks
// whether it is allowed, or says anything about it.

namespace ninefold::world {

/// A level 1 player with base stats, no gear and full vitals, who is not in a room yet.
Character& make_player(World& world, std::string name, Id<content::Race> race,
                       Id<content::Class> character_class);

/// Lets `player_named` find a player that did not come from `make_player`.
void enrol(World& world, const Character& player);
/// A player anywhere, by its whole name in any case; or null.
Character* player_named(const World& world, std::string_view name);

/// An NPC in a room, at its kind's level unless another is given.
Character& spawn_npc(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> room,
                     std::optional<int> level = {});

/// Takes a character out of any room and fight that it is in, and puts it in this one.
/// Not during phases 2 to 7, which count on no one leaving.
void place(World& world, Character& character, Id<content::RoomPlan> room);

/// Removes a character and its retinue for good. An NPC's home will get another.
void remove_character(World& world, Character& character);

/// Sets the timer that returns a stray NPC to its home, once it has forgotten its enemies.
void send_home_later(World& world, const Character& npc);

/// Sets the timer that brings another of this NPC to its home, and cuts its tie to that home.
void vacate_home(World& world, Character& npc);

} // namespace ninefold::world

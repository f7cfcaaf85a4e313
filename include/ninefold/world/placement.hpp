#pragma once

#include "ninefold/text/selector.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/world.hpp"

// Bringing characters into the world, moving them and taking them out. Nothing here checks
// whether it is allowed. Every move emits `Left` and `Arrived`.

namespace ninefold::world {

/// A level 1 player with base stats, no gear and full vitals, who is not in a room yet.
Character& make_player(World& world, std::string name, Id<content::Race> race,
                       Id<content::Class> character_class);

/// Lets `player_named` find a player that did not come from `make_player`.
void enrol(World& world, const Character& player);
/// A player anywhere, by its whole name in any case; or null.
[[nodiscard]] const Character* player_named(const World& world, std::string_view name);

/// Whether this is the whole name of a player, who need not be playing.
[[nodiscard]] bool is_player_name(const World& world, std::string_view name);

/// Whether the words fit a player. One player's whole name is never short for another's, so `anna`
/// does not mean Annabel while Anna is away or hidden.
[[nodiscard]] bool answers_to(const World& world, const Character& player,
                              const text::Selector& selector);

/// An NPC in a room, at its kind's level unless another is given.
Character& spawn_npc(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> room,
                     std::optional<int> level = {}, Travel by = Travel::Unannounced);

/// Gives an NPC what its kind `wears`, in place of all that it had. The first for each slot wins.
void put_on_gear(World& world, Character& npc);

/// Takes a character out of any room and fight that it is in, and puts it in this one.
/// Not during phases 2 to 7, which count on no one leaving.
void place(World& world, Character& character, Id<content::RoomPlan> room,
           const Passage& passage = {});

/// The same, bringing whichever of its retinue are standing.
void place_with_retinue(World& world, Character& character, Id<content::RoomPlan> room,
                        const Passage& passage);

/// Removes a character and its retinue for good. An NPC's home will get another.
void remove_character(World& world, Character& character, Travel by = Travel::Unannounced);

/// Has an NPC, such as a minion, leave the world at that time.
void remove_later(World& world, Character& npc, Instant when);

/// Cuts an NPC's tie to its home, which will then get another.
void vacate_home(World& world, Character& npc);

} // namespace ninefold::world

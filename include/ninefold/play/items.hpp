#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Moving things between players, the ground and corpses. The caller makes sure that each item is
// where the function will look for it. A function that returns false has found that no other item
// could be moved either, so a caller with more to move can stop.

[[nodiscard]] bool can_carry_more(const world::World& world, const world::Character& character);

[[nodiscard]] bool has_room_for_item(const world::World& world, Id<content::RoomPlan> room,
                                     const world::Item& item);

/// Why this item, with its contents, can't be left in the holder's room: the room is full.
[[nodiscard]] world::Refusal
ground_refusal(const world::World& world, const world::Character& holder, const world::Item& item);

enum class Parting { Drop, Trade };

/// Why a player can't part with this item in that way: it, or something inside it, is kept, can't
/// be dropped or traded, or is needed for a quest.
[[nodiscard]] world::Refusal parting_refusal(const world::World& world,
                                             const world::Character& holder,
                                             const world::Item& item, Parting how);

bool pick_up(world::World& world, world::Character& taker, world::Uid item);
bool drop(world::World& world, world::Character& holder, world::Uid item);
bool give(world::World& world, world::Character& giver, world::Uid item,
          world::Character& receiver);
void give_coins(world::World& world, world::Character& giver, std::int64_t coins,
                world::Character& receiver);

/// Shares coins evenly among the party's players in the room. The giver keeps any remainder.
world::Refusal split_coins(world::World& world, world::Character& giver, std::int64_t coins);

/// Only its owner may loot a player's corpse at first (W4).
[[nodiscard]] world::Refusal loot_refusal(const world::World& world, const world::Character& looter,
                                          const world::Corpse& corpse);

// The caller checks `loot_refusal` first. A player's corpse goes once it has been emptied.

void loot_coins(world::World& world, world::Character& looter, world::Corpse& corpse);
bool loot_item(world::World& world, world::Character& looter, world::Corpse& corpse,
               world::Uid item);

/// Takes all that the looter can carry.
void loot_all(world::World& world, world::Character& looter, world::Corpse& corpse);

} // namespace ninefold::play

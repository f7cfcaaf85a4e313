#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Small things that a player does to an item at hand, or to a corpse.

/// Lights an item, or douses it.
void set_light(world::World& world, const world::Character& holder, world::Item& item, bool lit);

/// Renews an item's charges at an endless drink that lies in the room.
void refill_item(world::World& world, const world::Character& holder, world::Item& item);

/// These destroy something that lies in the room: an item that was dropped, or an NPC's corpse.
/// Nothing that holds anything is destroyed.
void sacrifice_item(world::World& world, const world::Character& player, world::Uid item);
void sacrifice_corpse(world::World& world, world::Character& player, world::Uid corpse);

/// A reactor: a pile of coins that reaches a player's pack turns into coins.
void count_piles(world::Reactors& reactors);

} // namespace ninefold::play

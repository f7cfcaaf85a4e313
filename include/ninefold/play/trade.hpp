#pragma once

#include "ninefold/play/goods.hpp"

namespace ninefold::play {

// An exchange that happens only when both sides have accepted the same two offers.

inline constexpr std::size_t most_items_in_a_trade = 20;

/// Null unless each has named the other, and they are in one room.
[[nodiscard]] const world::Character* trading_partner(const world::World& world,
                                                      const world::Character& player);

/// Asks the other to trade, or agrees to their asking.
void open_trade(world::World& world, world::Character& player, world::Character& other);

// These need a `trading_partner`.

/// Replaces the player's offer, which undoes both sides' acceptance.
void set_offer(world::World& world, world::Character& player, const Goods& goods);
void accept_trade(world::World& world, world::Character& player);

void cancel_trade(world::World& world, world::Character& player);

} // namespace ninefold::play

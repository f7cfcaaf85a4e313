#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Carried items and coins, which a player means to send, bank or trade.
struct Goods {
    std::vector<world::Uid> items;
    std::int64_t coins = 0;
};

/// Why the player can't let these go. What `changes_hands` must also be fit to trade. An item whose
/// triggers answer to being dropped or given is kept from ways that they would not hear of.
[[nodiscard]] world::Refusal goods_refusal(const world::World& world,
                                           const world::Character& holder, const Goods& goods,
                                           bool changes_hands);

/// Takes the goods from a player for whom there is no `goods_refusal`, and gives the items.
std::vector<world::Item> take_goods(world::Character& holder, const Goods& goods);

[[nodiscard]] bool has_room_for_items(const world::World& world, const world::Character& player,
                                      std::ptrdiff_t count);

/// An item whose kind the data has lost meanwhile goes to the player's shelf.
void receive_goods(world::World& world, world::Character& player, std::vector<world::Item> items,
                   std::int64_t coins);

} // namespace ninefold::play

#include "ninefold/play/bank.hpp"

#include "refusal.hpp"

#include "ninefold/world/gear.hpp"

namespace ninefold::play {

using world::Character;
using world::World;

namespace {

void tell_balance(World& world, const Character& player, MessageKey key) {
    world.send(
        {.key = key,
         .actor = player.handle,
         .values = {.amount = player.player->banked_coins, .total = player.player->vault.size()}});
}

} // namespace

world::Refusal bank_refusal(const World& world, const Character& player) {
    if (!world.plan_of(player).flags.has(content::RoomFlag::Bank)) {
        return refusal(player, "bank.none_here"_msg);
    }
    return player.fight.engaged ? refusal(player, "goods.not_in_a_fight"_msg) : world::Refusal{};
}

void deposit(World& world, Character& player, const Goods& goods) {
    std::vector<world::Item>& vault = player.player->vault;
    if (vault.size() + goods.items.size() > most_banked_items) {
        world.send({.key = "bank.full"_msg,
                    .actor = player.handle,
                    .values = {.amount = most_banked_items}});
    } else if (!world.refused(goods_refusal(world, player, goods, false))) {
        player.player->banked_coins += goods.coins;
        std::ranges::move(take_goods(player, goods), std::back_inserter(vault));
        tell_balance(world, player, "bank.deposited"_msg);
    }
}

void withdraw(World& world, Character& player, const Goods& goods) {
    if (goods.coins > player.player->banked_coins) {
        return tell_balance(world, player, "bank.too_few"_msg);
    }
    if (!has_room_for_items(world, player, std::ssize(goods.items))) {
        return world.tell(player, "item.pack_full"_msg);
    }
    std::vector<world::Item> items;
    items.reserve(goods.items.size());
    for (const world::Uid uid : goods.items) {
        items.push_back(world::take_item(player.player->vault, uid));
    }
    player.player->banked_coins -= goods.coins;
    receive_goods(world, player, std::move(items), goods.coins);
    tell_balance(world, player, "bank.withdrawn"_msg);
}

} // namespace ninefold::play

#include "ninefold/play/goods.hpp"

#include "refusal.hpp"

#include "ninefold/play/items.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"

namespace ninefold::play {

using world::Character;
using world::Item;
using world::World;

namespace {

bool is_watched(const World& world, const Item& item) {
    const auto answers = [](const content::Trigger& trigger) {
        return trigger.on.has_any({content::Cue::Drop, content::Cue::Give});
    };
    return std::ranges::any_of(world.kind_of(item).traits.triggers, answers) ||
           std::ranges::any_of(item.contents,
                               [&](const Item& inner) { return is_watched(world, inner); });
}

} // namespace

world::Refusal goods_refusal(const World& world, const Character& holder, const Goods& goods,
                             bool changes_hands) {
    if (goods.coins > holder.coins) {
        return world::Message{.key = "item.too_few_coins"_msg,
                              .actor = holder.handle,
                              .values = {.amount = holder.coins}};
    }
    for (const world::Uid uid : goods.items) {
        const auto item = std::ranges::find(holder.inventory, uid, &Item::uid);
        if (item == holder.inventory.end()) {
            return refusal(holder, "item.not_carried"_msg);
        }
        if (world::Refusal reason = parting_refusal(
                world, holder, *item, changes_hands ? Parting::Trade : Parting::Drop)) {
            return reason;
        }
        if (is_watched(world, *item)) {
            return about_item("goods.only_by_hand"_msg, holder, world.kind_of(*item));
        }
    }
    return std::nullopt;
}

std::vector<Item> take_goods(Character& holder, const Goods& goods) {
    holder.coins -= goods.coins;
    std::vector<Item> taken;
    taken.reserve(goods.items.size());
    for (const world::Uid uid : goods.items) {
        taken.push_back(world::take_item(holder.inventory, uid));
    }
    return taken;
}

bool has_room_for_items(const World& world, const Character& player, std::ptrdiff_t count) {
    return count <= 0 || std::ssize(player.inventory) + count <= world.figures().gear.carried_items;
}

void receive_goods(World& world, Character& player, std::vector<Item> items, std::int64_t coins) {
    player.coins += coins;
    std::ranges::move(items, std::back_inserter(player.inventory));
    sort_items(world.content(), player);
    world.emit(player, world::ItemAppeared{player.handle});
}

} // namespace ninefold::play

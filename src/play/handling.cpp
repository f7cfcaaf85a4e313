#include "ninefold/play/handling.hpp"

#include "refusal.hpp"

#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"

namespace ninefold::play {

using world::Character;
using world::Item;
using world::World;

namespace {

struct CountPiles {
    static constexpr std::string_view name = "counting of coins";

    void run(World& world, const world::Present& present) const {
        Character& player = *present.actor;
        std::int64_t coins = 0;
        std::erase_if(player.inventory, [&](const Item& item) {
            coins += world.kind_of(item).coins;
            return world.kind_of(item).coins > 0;
        });
        player.coins += coins;
        if (coins > 0) {
            world.emit(player, world::CoinsCounted{player.handle, coins});
        }
    }
};

} // namespace

void set_light(World& world, const Character& holder, Item& item, bool lit) {
    const content::ItemKind& kind = world.kind_of(item);
    if (!kind.light) {
        world.send(about_item("light.is_not"_msg, holder, kind));
    } else if (kind.fixed) {
        world.send(about_item("light.out_of_reach"_msg, holder, kind));
    } else if (item.doused != lit) {
        world.send(
            about_item(lit ? "light.already_lit"_msg : "light.already_out"_msg, holder, kind));
    } else {
        item.doused = !lit;
        world.emit(holder, world::LightChanged{holder.handle, item, lit});
    }
}

void refill_item(World& world, const Character& holder, Item& item) {
    const content::ItemKind& kind = world.kind_of(item);
    const std::vector<Item>& ground = world.room_of(holder).items;
    const auto source = std::ranges::find_if(ground, [&](const Item& one) {
        const std::optional<content::ItemUse>& use = world.kind_of(one).use;
        return use && use->endless && use->command == content::UseCommand::Drink;
    });
    if (!kind.use || !kind.use->refillable) {
        world.send(about_item("fill.is_not"_msg, holder, kind));
    } else if (source == ground.end() || item.spent == 0) {
        world.send(about_item(source == ground.end() ? "fill.no_source"_msg : "fill.full"_msg,
                              holder, kind));
    } else {
        item.spent = 0;
        world.emit(holder, world::Refilled{holder.handle, item, *source});
    }
}

void sacrifice_item(World& world, const Character& player, world::Uid item) {
    std::vector<Item>& ground = world.room_of(player).items;
    const Item& offered = *std::ranges::find(ground, item, &Item::uid);
    const content::ItemKind& kind = world.kind_of(offered);
    if (kind.fixed || offered.decays == never) {
        world.send(about_item("sacrifice.belongs"_msg, player, kind));
    } else if (!offered.contents.empty()) {
        world.send(about_item("container.not_empty"_msg, player, kind));
    } else {
        world.emit(player, world::Sacrificed{player.handle, take_item(ground, item)});
    }
}

void sacrifice_corpse(World& world, Character& player, world::Uid corpse) {
    std::vector<world::Corpse>& corpses = world.room_of(player).corpses;
    const auto found = std::ranges::find(corpses, corpse, &world::Corpse::uid);
    const std::string of = found->of;
    if (found->of_player || found->coins > 0 || !found->items.empty()) {
        world.send({.key = found->of_player ? "sacrifice.players"_msg : "sacrifice.not_empty"_msg,
                    .actor = player.handle,
                    .values = {.name = of}});
        return;
    }
    const int reward = found->rewarded ? world.figures().gear.sacrifice_coins : 0;
    corpses.erase(found);
    world.emit(player, world::Sacrificed{player.handle, std::nullopt, of});
    if (reward > 0) {
        player.coins += reward;
        world.send(
            {.key = "sacrifice.reward"_msg, .actor = player.handle, .values = {.amount = reward}});
    }
}

void count_piles(world::Reactors& reactors) {
    static constexpr auto count = [](const world::Answering& on, world::CharacterHandle handle) {
        const Character* holder = on.world.characters.find(handle);
        if (holder && holder->is_player() &&
            std::ranges::any_of(holder->inventory, [&](const Item& item) {
                return on.world.kind_of(item).coins > 0;
            })) {
            on.agenda.soon({.actor = handle}, CountPiles{});
        }
    };
    reactors.add(
        [](const world::Answering& on, const world::ItemTaken& taken) { count(on, taken.taker); },
        [](const world::Answering& on, const world::ItemLooted& loot) { count(on, loot.looter); },
        [](const world::Answering& on, const world::ItemGiven& gift) { count(on, gift.receiver); },
        [](const world::Answering& on, const world::ItemReceived& gift) { count(on, gift.player); },
        [](const world::Answering& on, const world::ItemAppeared& made) { count(on, made.holder); },
        [](const world::Answering& on, const world::Bought& sale) { count(on, sale.customer); });
}

} // namespace ninefold::play

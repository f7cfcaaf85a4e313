#include "ninefold/world/events/items.hpp"

#include "../facts.hpp"
#include "../wording.hpp"
#include "latches.hpp"

// Items and coins changing hands.

namespace ninefold::view {
namespace {

using content::Slot;

bool is_hand(Slot slot) {
    return slot == Slot::MainHand || slot == Slot::OffHand;
}

MessageKey equip_key(const content::ItemKind& kind, Slot slot) {
    if (kind.weapon) {
        return slot == Slot::OffHand ? "gear.wields_off_hand"_msg : "gear.wields"_msg;
    }
    return is_hand(slot) || slot == Slot::Light ? "gear.holds"_msg : "gear.wears"_msg;
}

MessageKey service_key(content::Service service) {
    switch (service) {
    case content::Service::Repair: return "shop.repaired"_msg;
    case content::Service::Sharpen: return "shop.sharpened"_msg;
    case content::Service::Spikes: return "shop.spiked"_msg;
    default: return "shop.rune_set"_msg;
    }
}

} // namespace

Wording word_items(const world::World& world, const world::Event& event) {
    const content::Catalogue& content = world.content();
    const auto name = [&](const std::optional<world::ItemRef>& item) {
        return item ? name_in(content.items, item->kind) : std::string_view{};
    };
    return event.match<Wording>(
        [&](const world::ItemTaken& move) {
            return to_room(move.container ? "container.takes"_msg : "item.picks_up"_msg, move.taker,
                           {}, {.item = name(move.item), .name = name(move.container)});
        },
        [&](const world::ItemPut& move) {
            return to_room(move.container ? "container.puts"_msg : "item.drops"_msg, move.holder,
                           {}, {.item = name(move.item), .name = name(move.container)});
        },
        [&](const world::ItemGiven& gift) {
            return to_room("item.gives"_msg, gift.giver, gift.receiver, {.item = name(gift.item)});
        },
        [&](const world::ItemReceived& gift) {
            return to_actor("quest.receives"_msg, gift.player, {}, {.item = name(gift.item)});
        },
        [&](const world::ItemHandedIn& gift) {
            return to_actor("quest.hands_in"_msg, gift.player, {}, {.item = name(gift.item)});
        },
        [](const world::CoinsGiven& gift) {
            return to_room("item.gives_coins"_msg, gift.giver, gift.receiver,
                           {.amount = gift.coins});
        },
        [](const world::CoinsSplit& split) {
            return to_room("split.shares"_msg, split.giver, {},
                           {.amount = split.each, .total = split.coins});
        },
        [&](const world::ItemLooted& loot) {
            return to_room("item.loots"_msg, loot.looter, {},
                           {.item = name(loot.item), .name = loot.corpse_of});
        },
        [](const world::CoinsLooted& loot) {
            return to_room("item.loots_coins"_msg, loot.looter, {},
                           {.name = loot.corpse_of, .amount = loot.coins});
        },
        [](const world::CorpseEmptied& loot) {
            return to_room("item.corpse_crumbles"_msg, loot.looter, {}, {.name = loot.corpse_of});
        },
        [&](const world::Equipped& gear) {
            return to_room(equip_key(content.items[gear.item.kind], gear.slot), gear.wearer, {},
                           {.item = name(gear.item)});
        },
        [&](const world::Unequipped& gear) {
            return to_room(is_hand(gear.slot) ? "gear.puts_away"_msg : "gear.takes_off"_msg,
                           gear.wearer, {}, {.item = name(gear.item)});
        },
        [&](const world::LightChanged& light) {
            return to_room(light.lit ? "light.lights"_msg : "light.douses"_msg, light.holder, {},
                           {.item = name(light.item)});
        },
        [&](const world::Refilled& refill) {
            return to_room("fill.fills"_msg, refill.holder, {},
                           {.item = name(refill.item), .name = name(refill.source)});
        },
        [](const world::CoinsCounted& pile) {
            return to_actor("item.counted"_msg, pile.holder, {}, {.amount = pile.coins});
        },
        [&](const world::Sacrificed& offering) {
            return to_room(offering.item ? "sacrifice.item"_msg : "sacrifice.corpse"_msg,
                           offering.player, {},
                           {.item = name(offering.item), .name = offering.corpse_of});
        },
        [&](const world::LidChanged& lid) {
            return to_room((lid.actor ? latch_key : unaided_latch_key)(lid.from, lid.to), lid.actor,
                           {}, {.name = name(lid.container)});
        },
        [&](const world::Bought& deal) {
            return to_actor(deal.count == 1 ? "shop.bought"_msg : "shop.bought_several"_msg,
                            deal.customer, deal.merchant,
                            {.item = name_in(content.items, deal.kind),
                             .amount = deal.price,
                             .total = deal.count});
        },
        [&](const world::Sold& deal) {
            return to_actor("shop.sold"_msg, deal.customer, deal.merchant,
                            {.item = name(deal.item), .amount = deal.price});
        },
        [&](const world::ItemServiced& deal) {
            return to_actor(service_key(deal.service), deal.customer, deal.merchant,
                            {.item = name(deal.item),
                             .name = name_in(content.runes, deal.rune),
                             .amount = deal.price});
        });
}

} // namespace ninefold::view

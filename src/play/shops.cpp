#include "ninefold/play/shops.hpp"

#include "refusal.hpp"

#include "ninefold/combat/conditions.hpp"
#include "ninefold/content/prices.hpp"
#include "ninefold/play/equipment.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/events/groups.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::play {

using content::ItemKind;
using content::Service;
using world::Character;
using world::Item;
using world::Message;
using world::World;

namespace {

/// Takes the price from the customer, or tells it that it has too little. It says whether it paid.
bool pay(World& world, Character& customer, std::int64_t price) {
    if (price > customer.coins) {
        world.send({.key = "shop.too_dear"_msg,
                    .actor = customer.handle,
                    .values = {.amount = price, .total = customer.coins}});
        return false;
    }
    customer.coins -= price;
    return true;
}

Message deal(MessageKey key, const Character& customer, const Character& merchant,
             const ItemKind& item, std::int64_t coins = 0) {
    return {.key = key,
            .actor = customer.handle,
            .target = merchant.handle,
            .values = {.item = item.name, .amount = coins}};
}

world::WareKey key_of(const Character& merchant, Id<ItemKind> ware) {
    return {merchant.npc.home, merchant.npc.kind, ware};
}

/// With those that have come back by now taken off.
world::Shortfall shortfall_of(const World& world, const Character& merchant, Id<ItemKind> ware) {
    const auto found = world.shortfalls.find(key_of(merchant, ware));
    const world::Shortfall old =
        found == world.shortfalls.end() ? world::Shortfall{} : found->second;
    const Duration each = shop_of(world, merchant)->restock;
    const auto returned = (world.now - old.since) / each;
    return returned >= old.count ? world::Shortfall{0, world.now}
                                 : world::Shortfall{old.count - static_cast<int>(returned),
                                                    old.since + returned * each};
}

/// What a merchant would charge to do one service to one item.
struct ServiceQuote {
    /// Why the service can't be done to this item, if it can't.
    std::optional<MessageKey> needless;
    double price = 0;
    MessageKey quote;
};

ServiceQuote repair_quote(const World& world, const Item& item) {
    const double whole = rules::percent_of(static_cast<double>(world.kind_of(item).value),
                                           world.figures().gear.repair);
    ServiceQuote quoted{.price = rules::percent_of(whole, 100 - item.condition),
                        .quote = "shop.repair_quote"_msg};
    if (item.condition >= 100) {
        quoted.needless = "shop.undamaged"_msg;
    }
    return quoted;
}

ServiceQuote sharpen_quote(const World& world, const Item& item) {
    const rules::GearRules& rules = world.figures().gear;
    const ItemKind& kind = world.kind_of(item);
    ServiceQuote quoted{.price = rules.sharpen_price.at(kind.level),
                        .quote = "shop.sharpen_quote"_msg};
    if (!kind.weapon) {
        quoted.needless = "shop.not_a_weapon"_msg;
    } else if (item.edge >= rules.edge_hits) {
        quoted.needless = "shop.already_sharp"_msg;
    }
    return quoted;
}

ServiceQuote spike_quote(const World& world, const Item& item) {
    const ItemKind& kind = world.kind_of(item);
    ServiceQuote quoted{.price = world.figures().gear.spike_price.at(kind.level),
                        .quote = "shop.spike_quote"_msg};
    if (!kind.shield) {
        quoted.needless = "shop.not_a_shield"_msg;
    } else if (item.spiked) {
        quoted.needless = "shop.already_spiked"_msg;
    }
    return quoted;
}

ServiceQuote rune_quote(const World& world, const Item& item, const content::Rune& rune) {
    const ItemKind& kind = world.kind_of(item);
    ServiceQuote quoted{.price = rune.price.at({kind.level}), .quote = "shop.rune_quote"_msg};
    if (!kind.slot || (!rune.slots.empty() && !rune.slots.has(*kind.slot))) {
        quoted.needless = "shop.rune_misfit"_msg;
    } else if (std::ssize(item.runes) >= world.figures().gear.runes_per_item) {
        quoted.needless = "shop.runes_full"_msg;
    }
    return quoted;
}

/// Takes the price of a service from the customer and returns it, or tells the customer why the
/// service will not be done. For a rune, `name` is the rune's name.
std::optional<std::int64_t> charge_for(World& world, Character& customer, const Character& merchant,
                                       const Item& item, const ServiceQuote& quoted,
                                       std::string_view name = {}) {
    const std::int64_t price = price_for(world, customer, quoted.price);
    if (quoted.needless) {
        Message message = deal(*quoted.needless, customer, merchant, world.kind_of(item), price);
        message.values.name = name;
        world.send(message);
        return std::nullopt;
    }
    return pay(world, customer, price) ? std::optional{price} : std::nullopt;
}

} // namespace

const content::Merchant* shop_of(const World& world, const Character& npc) {
    const content::NpcKind* kind = world.kind_of(npc);
    return kind && kind->merchant ? &*kind->merchant : nullptr;
}

bool is_outclassed(const content::Catalogue& content, const content::Merchant& shop,
                   const ItemKind& item, int level) {
    return item.line != 0 && std::ranges::any_of(shop.sells, [&](Id<ItemKind> id) {
               const ItemKind& other = content.items[id];
               const bool better = item.level > level
                                       ? other.level < item.level
                                       : other.level > item.level && other.level <= level;
               return better && other.line == item.line && other.slot == item.slot;
           });
}

std::int64_t price_for(const World& world, const Character& customer, double price) {
    return content::discounted(price, customer.dressed ? world.figures().gear.attire_discount : 0);
}

std::int64_t offer_for(const World& world, const content::Merchant& shop, const Item& item) {
    const ItemKind& kind = world.kind_of(item);
    if (kind.no_trade || !shop.buys.has(kind.sort.value_or(content::ItemSort::Other))) {
        return 0;
    }
    const double as_new =
        rules::percent_of(static_cast<double>(kind.value), resale_rate(shop, world.figures().gear));
    const double fullness =
        kind.use && !kind.use->refillable ? 1.0 * charges_left(world, item) / kind.use->charges : 1;
    return static_cast<std::int64_t>(rules::percent_of(as_new, item.condition) * fullness);
}

world::Refusal trade_refusal(const World& world, const Character& customer,
                             const Character& merchant) {

    const content::Merchant& shop = *shop_of(world, merchant);
    Message message{.key = "shop.closed"_msg,
                    .actor = customer.handle,
                    .target = merchant.handle,
                    .values = {.amount = shop.hours.from}};
    if (!shop.hours.holds(world::hour_of_day(world))) {
        return message;
    }
    message.key = "shop.turned_away"_msg;
    message.line = shop.requirement.unmet.empty() ? nullptr : &shop.requirement.unmet;
    return combat::holds_for(world, shop.requirement.when, customer, merchant.room, merchant.handle)
               ? world::Refusal{}
               : message;
}

std::optional<int> left_in_stock(const World& world, const Character& merchant, Id<ItemKind> ware) {
    for (const auto& [limited, most] : shop_of(world, merchant)->stock) {
        if (limited == ware) {
            return std::max(0, most - shortfall_of(world, merchant, ware).count);
        }
    }
    return std::nullopt;
}

void buy(World& world, Character& customer, const Character& merchant, const ItemKind& kind,
         std::int64_t count) {
    if (count > world.figures().gear.carried_items - std::ssize(customer.inventory)) {
        world.tell(customer, "item.pack_full"_msg);
        return;
    }
    const std::optional<int> left = left_in_stock(world, merchant, kind.id);
    if (left && *left < count) {
        world.send(deal(*left == 0 ? "shop.sold_out"_msg : "shop.too_few"_msg, customer, merchant,
                        kind, *left));
        return;
    }
    const std::int64_t price =
        count * price_for(world, customer, list_price(*shop_of(world, merchant), kind));
    if (count < 1 || !pay(world, customer, price)) {
        return;
    }
    if (left) {
        const world::Shortfall before = shortfall_of(world, merchant, kind.id);
        world.shortfalls[key_of(merchant, kind.id)] = {before.count + static_cast<int>(count),
                                                       before.since};
    }
    for (std::int64_t i = 0; i < count; ++i) {
        customer.inventory.push_back(world.make_item(kind.id));
    }
    world.emit(customer, world::Bought{customer.handle, merchant.handle, kind.id, count, price});
    if (kind.slot) {
        world.refused(equip_refusal(world, customer, kind, *kind.slot));
    }
}

void sell(World& world, Character& customer, const Character& merchant, world::Uid item) {
    const Item& goods = *find_carried(customer, item);
    if (!goods.contents.empty()) {
        world.send(about_item("container.not_empty"_msg, customer, world.kind_of(goods)));
        return;
    }
    if (world.refused(parting_refusal(world, customer, goods, Parting::Trade))) {
        return;
    }
    const std::int64_t offer = offer_for(world, *shop_of(world, merchant), goods);
    if (offer < 1) {
        const bool wanted =
            shop_of(world, merchant)
                ->buys.has(world.kind_of(goods).sort.value_or(content::ItemSort::Other));
        world.send(deal(wanted ? "shop.worthless"_msg : "shop.not_wanted"_msg, customer, merchant,
                        world.kind_of(goods)));
        return;
    }
    const Item sold = take_item(customer.inventory, item);
    customer.coins += offer;
    world.emit(customer, world::Sold{customer.handle, merchant.handle, sold, offer});
}

void hire(World& world, Character& customer, const Character& merchant,
          const content::Hireling& hireling) {
    if (!has_room_for(world, customer, hireling.bond)) {
        world.send({.key = "shop.retinue_full"_msg,
                    .actor = customer.handle,
                    .values = {.name = name_of(hireling.bond)}});
        return;
    }
    const std::int64_t price = price_for(world, customer, hireling.price.at({customer.level}));
    if (pay(world, customer, price)) {
        Character& npc = spawn_npc(world, hireling.npc, merchant.room, customer.level);
        bind(world, customer, npc, hireling.bond);
        world.emit(customer, world::Hired{customer.handle, npc.handle, price});
    }
}

void appraise(World& world, const Character& customer, const Character& merchant,
              const Item& item) {
    const content::Merchant& shop = *shop_of(world, merchant);
    const std::int64_t offer = offer_for(world, shop, item);
    world.send(deal(offer > 0 ? "shop.offer"_msg : "shop.worthless"_msg, customer, merchant,
                    world.kind_of(item), offer));
    const auto quote = [&](Service service, const ServiceQuote& quoted,
                           std::string_view name = {}) {
        if (shop.services.has(service) && !quoted.needless) {
            Message message = deal(quoted.quote, customer, merchant, world.kind_of(item),
                                   price_for(world, customer, quoted.price));
            message.values.name = name;
            world.send(message);
        }
    };
    quote(Service::Repair, repair_quote(world, item));
    quote(Service::Sharpen, sharpen_quote(world, item));
    quote(Service::Spikes, spike_quote(world, item));
    for (const content::Rune& rune : world.content().runes) {
        quote(Service::Runes, rune_quote(world, item, rune), rune.name);
    }
}

void repair(World& world, Character& customer, const Character& merchant, Item& item) {
    if (const auto price = charge_for(world, customer, merchant, item, repair_quote(world, item))) {
        item.condition = 100;
        world.emit(customer, world::ItemServiced{customer.handle, merchant.handle, item,
                                                 Service::Repair, *price});
    }
}

void sharpen(World& world, Character& customer, const Character& merchant, Item& item) {
    if (const auto price =
            charge_for(world, customer, merchant, item, sharpen_quote(world, item))) {
        item.edge = world.figures().gear.edge_hits;
        world.emit(customer, world::ItemServiced{customer.handle, merchant.handle, item,
                                                 Service::Sharpen, *price});
    }
}

void spike(World& world, Character& customer, const Character& merchant, Item& item) {
    if (const auto price = charge_for(world, customer, merchant, item, spike_quote(world, item))) {
        item.spiked = true;
        world.emit(customer, world::ItemServiced{customer.handle, merchant.handle, item,
                                                 Service::Spikes, *price});
    }
}

void set_rune(World& world, Character& customer, const Character& merchant, Item& item,
              const content::Rune& rune) {
    if (const auto price =
            charge_for(world, customer, merchant, item, rune_quote(world, item, rune), rune.name)) {
        recover(world, customer);
        item.runes.push_back(rune.id);
        refresh_sheet(world, customer);
        world.emit(customer, world::ItemServiced{customer.handle, merchant.handle, item,
                                                 Service::Runes, *price, rune.id});
    }
}

} // namespace ninefold::play

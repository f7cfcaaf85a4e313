#include "arguments.hpp"
#include "handlers.hpp"
#include "targets.hpp"

#include "ninefold/play/quest_items.hpp"
#include "ninefold/play/shops.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/surroundings.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::commands {

using content::Merchant;
using content::Service;
using content::Slot;
using world::Character;
using world::Item;

namespace {

/// The merchants here who are free to trade. If there are none, or the player is fighting, it says
/// so and returns none.
std::vector<const Character*> find_merchants(const Context& context) {
    if (context.actor.fight.engaged) {
        context.say("shop.fighting"_msg);
        return {};
    }
    std::vector<const Character*> merchants = characters_in_sight(context);
    std::erase_if(merchants, [&](const Character* other) {
        return !play::shop_of(context.world, *other) || other->fight.engaged;
    });
    if (merchants.empty()) {
        context.say("shop.no_merchant"_msg);
    }
    world::Refusal refusal;
    std::erase_if(merchants, [&](const Character* merchant) {
        const world::Refusal own = play::trade_refusal(context.world, context.actor, *merchant);
        refusal = refusal ? refusal : own;
        return own.has_value();
    });
    if (merchants.empty()) {
        context.world.refused(refusal);
    }
    return merchants;
}

const Character* find_service(const Context& context, Service service) {
    const std::vector<const Character*> merchants = find_merchants(context);
    for (const Character* merchant : merchants) {
        if (play::shop_of(context.world, *merchant)->services.has(service)) {
            return merchant;
        }
    }
    if (!merchants.empty()) {
        context.say("shop.no_service"_msg);
    }
    return nullptr;
}

/// Something that a merchant offers: either an item or a hireling.
struct Ware {
    const Character* merchant = nullptr;
    const content::ItemKind* item = nullptr;
    const content::Hireling* hireling = nullptr;
};

std::vector<Ware> wares_of(const world::World& world,
                           const std::vector<const Character*>& merchants) {
    std::vector<Ware> wares;
    for (const Character* merchant : merchants) {
        const Merchant& shop = *play::shop_of(world, *merchant);
        for (const Id<content::ItemKind> item : shop.sells) {
            wares.push_back({merchant, &world.content().items[item]});
        }
        for (const content::Hireling& hireling : shop.hires) {
            wares.push_back({merchant, nullptr, &hireling});
        }
    }
    return wares;
}

Keywords keywords_of_ware(const world::World& world, const Ware& ware) {
    if (ware.item) {
        return keywords_from(ware.item->keywords);
    }
    Keywords keywords = keywords_from(world.content().npcs[ware.hireling->npc].keywords);
    keywords.push_back(name_of(ware.hireling->bond));
    return keywords;
}

void purchase(const Context& context, std::string_view words, std::int64_t count, bool hiring) {
    const std::vector<const Character*> merchants = find_merchants(context);
    const Selector selector{words};
    if (merchants.empty() || !has_words(context, words, "shop.buy_what"_msg) ||
        !is_single(context, selector)) {
        return;
    }
    std::vector<Ware> wares = wares_of(context.world, merchants);
    std::erase_if(wares, [&](const Ware& ware) { return hiring && ware.item; });
    wares = selector.matches(
        wares, [&](const Ware& ware) { return keywords_of_ware(context.world, ware); });
    // `buy sword` means the grade that `list` shows.
    std::ranges::stable_partition(wares, [&](const Ware& ware) {
        return !ware.item || !play::is_outclassed(context.world.content(),
                                                  *play::shop_of(context.world, *ware.merchant),
                                                  *ware.item, context.actor.level);
    });
    wares = selector.counted(std::move(wares));
    if (wares.empty()) {
        context.say("shop.not_for_sale"_msg);
    } else if (const Ware& ware = wares.front(); ware.item) {
        play::buy(context.world, context.edit_actor(), *ware.merchant, *ware.item, count);
    } else if (count > 1) {
        context.say("command.one_at_a_time"_msg);
    } else {
        play::hire(context.world, context.edit_actor(), *ware.merchant, *ware.hireling);
    }
}

/// Finds the items that the player wants a service for. With no words it is the one in `usual`.
Items find_items_to_service(const Context& context, std::string_view words, Slot usual) {
    if (Boxed<Item>& held = context.edit_actor().equipment[usual]; held && words.empty()) {
        return {&*held};
    }
    if (!has_words(context, words, "shop.which_item"_msg)) {
        return {};
    }
    return find_belongings(context, Selector{words});
}

/// Whether an item is one that `sell all` leaves alone, as its owner would be sorry to lose it.
bool is_kept_back(const Context& context, const Item& item) {
    const content::ItemKind& kind = context.world.kind_of(item);
    return item.kept || kind.light || kind.boat || kind.use || kind.is_key || kind.container ||
           item.spiked || !item.runes.empty() ||
           play::is_wanted_for_quest(context.world, context.actor, item.kind);
}

void say_what_is_kept(const Context& context) {
    std::vector<std::string_view> names;
    for (const Item& item : context.actor.inventory) {
        const std::string_view name = context.world.kind_of(item).name;
        if (is_kept_back(context, item) && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    if (!names.empty()) {
        context.say("shop.kept_back"_msg, {.list = text::listed(names)});
    }
}

} // namespace

void do_list(const Context& context, std::string_view words) {
    for (const Character* merchant : find_merchants(context)) {
        view::show_wares(context.page(), *merchant, words);
    }
}

void do_buy(const Context& context, std::string_view words) {
    const auto [first, rest] = text::first_word(words);
    if (!is_number(first)) {
        purchase(context, words, 1, false);
    } else if (const auto count = read_amount(context, first)) {
        purchase(context, rest, *count, false);
    }
}

void do_hire(const Context& context, std::string_view words) {
    purchase(context, words, 1, true);
}

void do_sell(const Context& context, std::string_view words) {
    std::vector<const Character*> buyers = find_merchants(context);
    const auto shop_of = [&](const Character* merchant) -> const Merchant& {
        return *play::shop_of(context.world, *merchant);
    };
    if (std::erase_if(buyers, [&](const Character* one) { return shop_of(one).buys.empty(); }) >
            0 &&
        buyers.empty()) {
        context.say("shop.no_buyer"_msg);
    }
    if (buyers.empty() || !has_words(context, words, "shop.which_item"_msg)) {
        return;
    }
    const Selector selector = Selector::with_count(words);
    Items goods = find_spare_items(context, selector);
    if (selector.is_everything()) {
        std::erase_if(goods, [&](const Item* item) { return is_kept_back(context, *item); });
    }
    for (const world::Uid item : uids_of(goods)) {
        const Character* best = std::ranges::max(buyers, {}, [&](const Character* buyer) {
            return play::offer_for(context.world, shop_of(buyer),
                                   *find_carried(context.edit_actor(), item));
        });
        play::sell(context.world, context.edit_actor(), *best, item);
    }
    if (selector.is_everything()) {
        say_what_is_kept(context);
    }
}

void do_value(const Context& context, std::string_view words) {
    const std::vector<const Character*> merchants = find_merchants(context);
    if (merchants.empty() || !has_words(context, words, "shop.which_item"_msg)) {
        return;
    }
    for (const Item* item : find_belongings(context, Selector{words})) {
        for (const Character* merchant : merchants) {
            play::appraise(context.world, context.actor, *merchant, *item);
        }
    }
}

void do_repair(const Context& context, std::string_view words) {
    const Character* merchant = find_service(context, Service::Repair);
    if (!merchant) {
        return;
    }
    const std::string_view named = words.empty() ? "all" : words;
    Items items = find_items_to_service(context, named, Slot::MainHand);
    if (Selector{named}.is_all() && !items.empty()) {
        std::erase_if(items, [](const Item* item) { return item->condition >= 100; });
        if (items.empty()) {
            context.say("shop.nothing_damaged"_msg);
        }
    }
    for (Item* item : items) {
        play::repair(context.world, context.edit_actor(), *merchant, *item);
    }
}

void do_sharpen(const Context& context, std::string_view words) {
    if (const Character* merchant = find_service(context, Service::Sharpen)) {
        for (Item* item : find_items_to_service(context, words, Slot::MainHand)) {
            play::sharpen(context.world, context.edit_actor(), *merchant, *item);
        }
    }
}

void do_spike(const Context& context, std::string_view words) {
    if (const Character* merchant = find_service(context, Service::Spikes)) {
        for (Item* item : find_items_to_service(context, words, Slot::OffHand)) {
            play::spike(context.world, context.edit_actor(), *merchant, *item);
        }
    }
}

void do_rune(const Context& context, std::string_view words) {
    const Character* merchant = find_service(context, Service::Runes);
    if (!merchant) {
        return;
    }
    const auto& runes = context.world.content().runes;
    // The rune may come before the item or after it.
    auto [piece, name] = split_at(words, "with");
    if (const text::FirstWord first = text::first_word(words);
        name.empty() || std::ranges::any_of(runes, [&](const content::Rune& rune) {
            return text::same_word(first.word, rune.name);
        })) {
        name = first.word;
        piece = first.rest;
    }
    if (const content::Rune* rune = read_entry(context, name, runes, "shop.which_rune"_msg)) {
        for (Item* item : find_items_to_service(context, piece, Slot::MainHand)) {
            play::set_rune(context.world, context.edit_actor(), *merchant, *item, *rune);
        }
    }
}

} // namespace ninefold::commands

#include "mechanics.hpp"

#include "ninefold/content/prices.hpp"
#include "ninefold/play/shops.hpp"
#include "ninefold/rules/damage.hpp"
#include "ninefold/text/selector.hpp"
#include "ninefold/view/surroundings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::view {
namespace {

using content::ItemKind;
using Goods = std::vector<const ItemKind*>;

/// How far above the reader's level something is still worth saving up for.
constexpr int levels_ahead = 10;

Goods goods_to_show(const Page& page, const content::Merchant& shop, std::string_view words) {
    Goods stock;
    for (const auto id : shop.sells) {
        stock.push_back(&page.content.items[id]);
    }
    const text::Selector selector{words};
    Goods shown;
    std::ranges::copy_if(stock, std::back_inserter(shown), [&](const ItemKind* item) {
        return words.empty()
                   ? item->level <= page.reader.level + levels_ahead &&
                         !play::is_outclassed(page.content, shop, *item, page.reader.level)
                   : selector.fits(item->keywords);
    });
    return shown;
}

std::vector<content::Hireling> hirelings_to_show(const Page& page, const content::Merchant& shop,
                                                 std::string_view words) {
    const text::Selector selector{words};
    std::vector<content::Hireling> shown = shop.hires;
    std::erase_if(shown, [&](const content::Hireling& hireling) {
        std::vector<std::string> keywords = page.content.npcs[hireling.npc].keywords;
        keywords.emplace_back(name_of(hireling.bond));
        return !words.empty() && !selector.fits(keywords);
    });
    return shown;
}

std::string gist_of(const Page& page, const ItemKind& item) {
    if (item.weapon) {
        const rules::Band band = rules::weapon_band(
            page.world.rules_in(page.reader.room).figures.damage, item.weapon->weapon_class);
        return fmt::format("damage {}-{}{}{}", figure(band.low, 0), figure(band.high, 0),
                           item.weapon->hands == 2 ? ", two hands" : "",
                           shown_triggers(item.traits).empty() ? "" : ", proc");
    }
    if (item.rating > 0) {
        const auto category = name_in(page.content.armour_categories, item.category);
        return fmt::format("{}{}armour {}", category, category.empty() ? "" : " ",
                           figure(item.rating));
    }
    return item.use ? use_phrase(page, item)
                    : joined(passive_phrases(page, item.traits, {item.level}));
}

void show_offer(const Page& page, double price, std::string_view name, int level,
                std::string_view gist) {
    const std::int64_t asked = play::price_for(page.world, page.reader, price);
    const bool within_reach = asked <= page.reader.coins && level <= page.reader.level;
    if (page.is_spoken()) {
        page.write("spoken.offer"_msg, {.item = name, .amount = asked, .total = level});
        page.mention(!within_reach, "spoken.out_of_reach"_msg);
    } else {
        page.out.write(fmt::format("{:>7} {:>5}  ", asked, level));
        page.out.write(name, within_reach ? text::Colour::cyan : text::Colour::plain);
    }
    page.out.tab_to(48).write(gist).end_line(48);
}

void show_services(const Page& page, const content::Merchant& shop) {
    static constexpr EnumMap<content::Service, MessageKey> offers{
        {"wares.repair"_msg, "wares.sharpen"_msg, "wares.runes"_msg, "wares.spikes"_msg}};
    Phrases runes;
    for (const content::Rune& rune : page.content.runes) {
        runes.push_back(rune.name);
    }
    for (const content::Service service : values_of<content::Service>) {
        if (shop.services.has(service)) {
            page.row(label_of(service),
                     page.phrase(offers[service], {.list = text::listed(runes, "or")}), 11);
        }
    }
}

void show_terms(const Page& page, const content::Merchant& shop) {
    if (shop.buys != EnumSet<content::ItemSort>::all()) {
        page.row("Buys", text::listed(names_in(shop.buys)), 11);
    }
    if (shop.hours != content::Hours{}) {
        page.row(
            "Open",
            page.phrase("wares.hours"_msg, {.amount = shop.hours.from, .total = shop.hours.until}),
            11);
    }
}

} // namespace

void show_wares(const Page& page, const world::Character& merchant, std::string_view words) {
    const content::Merchant& shop = *play::shop_of(page.world, merchant);
    const Goods goods = goods_to_show(page, shop, words);
    const std::vector<content::Hireling> hirelings = hirelings_to_show(page, shop, words);
    text::Values values = page.about(merchant);
    values.text = words;
    values.amount = page.reader.coins;
    if (goods.empty() && hirelings.empty() && !words.empty() &&
        (!shop.sells.empty() || !shop.hires.empty())) {
        page.say("wares.no_match"_msg, values);
        return;
    }
    page.say("wares.heading"_msg, values);
    if (!page.is_spoken() && (!goods.empty() || !hirelings.empty())) {
        page.heading("  Price Level  Name");
    }
    for (const ItemKind* item : goods) {
        std::string gist = gist_of(page, *item);
        if (const std::optional<int> left = play::left_in_stock(page.world, merchant, item->id)) {
            gist +=
                (gist.empty() ? "" : "; ") +
                page.phrase(*left > 0 ? "wares.left"_msg : "wares.sold_out"_msg, {.amount = *left});
        }
        show_offer(page, list_price(shop, *item), item->name, item->level, gist);
    }
    for (const content::Hireling& hireling : hirelings) {
        show_offer(page, hireling.price.at({page.reader.level}),
                   page.content.npcs[hireling.npc].name, page.reader.level, name_of(hireling.bond));
    }
    show_services(page, shop);
    show_terms(page, shop);
    if (words.empty() && goods.size() < shop.sells.size()) {
        page.say("wares.more"_msg, {.amount = shop.sells.size() - goods.size()});
    }
}

} // namespace ninefold::view

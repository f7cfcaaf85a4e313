#include "conversion.hpp"

#include "ninefold/core/sort_by.hpp"

#include <fmt/format.h>

namespace ninefold::diku {

namespace {

constexpr int hours_in_day = 24;

void add_hours(Json& merchant, const Shop& shop) {
    Json periods;
    for (const auto& [first, last] : shop.hours) {
        const int opens = std::clamp(first, 0, hours_in_day - 1);
        const int closes = (std::clamp(last, 0, hours_in_day - 1) + 1) % hours_in_day;
        if (opens == closes) {
            return;
        }
        periods.push_back(keyed("hour", {opens, closes}));
    }
    if (periods.size() == 1) {
        merchant["hours"] = periods[0]["hour"];
    } else if (!periods.empty()) {
        merchant["when"] = keyed("any", std::move(periods));
        merchant["unmet"] = "The shop is shut at this hour.";
    }
}

Json sorts_bought(const Conversion& conversion, const Shop& shop) {
    std::set<std::string> sorts;
    for (const std::string& type : shop.buys) {
        const Json& sort = conversion.mapped("sorts", type);
        sorts.insert(sort.is_null() ? "other" : sort.get<std::string>());
    }
    return sorts.empty() ? Json(false) : Json(sorts);
}

} // namespace

Json write_merchant(const Conversion& conversion, const Npc& keeper, const Loadout& loadout) {
    const Shop& shop = *loadout.shop;
    std::vector<Vnum> wares;
    const auto offer = [&](Vnum item) {
        if (!conversion.world.items.contains(item)) {
            conversion.report.left_out("a ware that was not imported", shop.place,
                                       fmt::format("#{}", item));
        } else if (std::ranges::count(wares, item) == 0) {
            wares.push_back(item);
        }
    };
    Json stock;
    std::ranges::for_each(shop.wares.value_or(std::vector<Vnum>{}), offer);
    for (const Vnum item : loadout.carries) {
        offer(item);
        if (shop.wares && std::ranges::count(*shop.wares, item) == 0) {
            stock[conversion.id_of(conversion.world.items.at(item), keeper.area)] =
                std::min<std::ptrdiff_t>(std::ranges::count(loadout.carries, item), 1000);
        }
    }
    // So that `buy bread` is not taken for the dearer waybread.
    sort_by(wares, [&](Vnum item) { return conversion.world.items.at(item).cost; });
    Json merchant = Json::object();
    put(merchant, "sells", conversion.item_ids(wares, keeper.area));
    put(merchant, "stock", std::move(stock));
    if (shop.asks_percent != 100) {
        merchant["asks"] = std::clamp(shop.asks_percent, 0, 100'000);
    }
    merchant["buys"] = sorts_bought(conversion, shop);
    if (!shop.buys.empty()) {
        // Diku's shops ran out of coins, and these never do.
        const int most = 100 - static_cast<int>(conversion.game.game.figures.gear.attire_discount);
        if (shop.pays_percent > most) {
            conversion.report.approximated(
                "a shop that paid enough to profit from without end, which pays less", shop.place);
        }
        merchant["pays"] = std::clamp(shop.pays_percent, 0, most);
    }
    add_hours(merchant, shop);
    for (const Vnum pet : std::set(loadout.pets.begin(), loadout.pets.end())) {
        add_to(merchant, "hires",
               {{"npc", conversion.id_of(conversion.world.npcs.at(pet), keeper.area)},
                {"price", conversion.mapping["pet_price"]}});
    }
    return merchant;
}

} // namespace ninefold::diku

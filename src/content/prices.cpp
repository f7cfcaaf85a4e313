#include "ninefold/content/prices.hpp"

#include <cmath>

namespace ninefold::content {

double list_price(const Merchant& shop, const ItemKind& item) {
    for (const auto& [ware, price] : shop.prices) {
        if (ware == item.id) {
            return static_cast<double>(price);
        }
    }
    return rules::percent_of(static_cast<double>(item.value), shop.asks);
}

std::int64_t discounted(double price, double percent_off) {
    return price > 0
               ? std::max<std::int64_t>(1, std::llround(rules::plus_percent(price, -percent_off)))
               : 0;
}

double resale_rate(const Merchant& shop, const rules::GearRules& gear) {
    return shop.pays.value_or(gear.resale);
}

} // namespace ninefold::content

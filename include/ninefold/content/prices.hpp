#pragma once

#include "ninefold/content/item.hpp"
#include "ninefold/content/npc.hpp"
#include "ninefold/rules/world_rules.hpp"

namespace ninefold::content {

// What merchants ask and pay (W5). The game trades by these, and `check` looks for a profit in
// them.

/// Before any discount.
[[nodiscard]] double list_price(const Merchant& shop, const ItemKind& item);

/// Whatever has a price costs at least 1.
[[nodiscard]] std::int64_t discounted(double price, double percent_off);

/// The percent of a new item's value that the shop pays, for the sorts that it buys.
[[nodiscard]] double resale_rate(const Merchant& shop, const rules::GearRules& gear);

} // namespace ninefold::content

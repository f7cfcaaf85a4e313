#include "shopper.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

/// While the bot can't afford all the kit that it lacks, it shops for part of it no more often than
/// this.
constexpr std::chrono::minutes time_between_trips{10};
constexpr std::chrono::minutes time_between_repairs{40};

std::optional<std::int64_t> price_in(const PriceList& prices, const KitPiece& piece) {
    const auto row = prices.lower_bound(piece.name + " ");
    if (row == prices.end() || !row->first.starts_with(piece.name + " ")) {
        return std::nullopt;
    }
    return row->second;
}

} // namespace

void Shopper::want(const std::vector<KitPiece>& kit) {
    kit_ = kit;
    lacking_.clear();
    reader_.type("eq");
    std::vector<std::string> worn = reader_.reply();
    for (const KitPiece& piece : kit) {
        const auto row = std::ranges::find_if(worn, [&](const std::string& each) {
            return each.find(piece.name) != std::string::npos;
        });
        if (row == worn.end()) {
            lacking_.push_back(piece);
        } else {
            worn.erase(row);
        }
    }
}

bool Shopper::run_errand() {
    const std::optional<Trail> trail = errand();
    if (!trail) {
        return false;
    }
    if (walker_.follow(*trail)) {
        trail->end->wares_read ? trade(*trail->end) : read_wares(*trail->end);
    }
    return true;
}

std::optional<Trail> Shopper::errand() {
    const auto is_unread = [](const Place& place) {
        return place.has_merchant && !place.wares_read;
    };
    const auto has_bargain = [&](const Place& place) {
        return std::ranges::any_of(lacking_,
                                   [&](const KitPiece& piece) { return can_buy(place, piece); });
    };
    const Instant now = reader_.now();
    std::optional<Trail> trail = walker_.trail_to(is_unread);
    if (!trail && !lacking_.empty() &&
        (coins_short() == 0 || now - last_trade_ > time_between_trips)) {
        trail = walker_.trail_to(has_bargain);
    }
    if (!trail && (reader_.seen().pack_full || now - last_repair_ > time_between_repairs)) {
        trail = walker_.trail_to([](const Place& place) { return place.repairs; });
    }
    return trail;
}

void Shopper::read_wares(Place& shop) {
    reader_.type("list all");
    shop.wares_read = !reader_.seen().fighting;
    for (const std::string& row : reader_.reply()) {
        shop.repairs = shop.repairs || row.ends_with(reader_.patterns().repairs_offer);
        const auto [price, rest] = text::first_word(row);
        if (const std::vector<std::int64_t> figures = numbers_in(price); !figures.empty()) {
            const std::string goods = std::string{text::first_word(rest).rest} + " ";
            prices_[goods] = shop.prices[goods] = figures.front();
        }
    }
}

void Shopper::trade(Place& shop) {
    reader_.type("sell all");
    // Whatever the merchant would not buy is dropped, to make room in the pack.
    reader_.type("drop all");
    reader_.note_pack_emptied();
    bool bought = false;
    for (const KitPiece& piece : lacking_) {
        if (can_buy(shop, piece)) {
            const std::string words = keywords_for(piece.name);
            reader_.type("buy " + words);
            reader_.type(piece.command + " " + words);
            bought = true;
        }
    }
    if (bought) {
        reader_.type("sell all");
        want(std::vector{kit_});
    }
    if (shop.repairs) {
        reader_.type("repair");
        last_repair_ = reader_.now();
    }
    last_trade_ = reader_.now();
}

bool Shopper::can_buy(const Place& shop, const KitPiece& piece) const {
    const std::optional<std::int64_t> price = price_in(shop.prices, piece);
    return price && *price <= reader_.seen().coins;
}

bool Shopper::sells_kit(const Place& place) const {
    return std::ranges::any_of(
        kit_, [&](const KitPiece& piece) { return price_in(place.prices, piece).has_value(); });
}

std::int64_t Shopper::coins_short() const {
    std::int64_t total = 0;
    for (const KitPiece& piece : lacking_) {
        total += price_in(prices_, piece).value_or(0);
    }
    return std::max<std::int64_t>(0, total - reader_.seen().coins);
}

std::vector<std::string> Shopper::not_on_sale() const {
    std::vector<std::string> names;
    for (const KitPiece& piece : lacking_) {
        if (!price_in(prices_, piece)) {
            names.push_back(piece.name);
        }
    }
    return names;
}

} // namespace ninefold::playthrough

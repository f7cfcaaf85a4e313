#pragma once

#include "class_guide.hpp"
#include "walker.hpp"

namespace ninefold::playthrough {

/// Sells its loot, buys its kit and has it repaired.
class Shopper {
public:
    Shopper(Reader& reader, Walker& walker) : reader_(reader), walker_(walker) {}

    /// Reads `equipment`, to see what it lacks of this kit.
    void want(const std::vector<KitPiece>& kit);
    /// Sets about a trip to a shop, if one is due.
    bool run_errand();

    [[nodiscard]] bool sells_kit(const Place& place) const;
    /// For the pieces that it lacks and has seen on sale.
    [[nodiscard]] std::int64_t coins_short() const;
    [[nodiscard]] std::vector<std::string> not_on_sale() const;

private:
    std::optional<Trail> errand();
    [[nodiscard]] bool can_buy(const Place& shop, const KitPiece& piece) const;
    void read_wares(Place& shop);
    void trade(Place& shop);

    Reader& reader_;
    Walker& walker_;
    std::vector<KitPiece> kit_;
    std::vector<KitPiece> lacking_;
    /// From every list that it has read.
    PriceList prices_;
    Instant last_trade_;
    Instant last_repair_;
};

} // namespace ninefold::playthrough

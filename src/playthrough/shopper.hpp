#pragma once

#include "class_guide.hpp"
#include "walker.hpp"

namespace ninefold::playthrough {

/// The part of the bot that sells loot, buys equipment and has it repaired.
class Shopper {
public:
    Shopper(Reader& reader, Walker& walker) : reader_(reader), walker_(walker) {}

    /// Makes this the kit to buy, and types `equipment` to see which pieces are missing.
    void want(const std::vector<KitPiece>& kit);
    /// Goes to a shop if there is a reason to, and says whether there was.
    bool run_errand();

    [[nodiscard]] bool sells_kit(const Place& place) const;
    /// Gives how many more coins it would take to buy the missing pieces that have been seen on
    /// sale.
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
    /// The prices from every shop that the bot has visited.
    PriceList prices_;
    Instant last_trade_;
    Instant last_repair_;
};

} // namespace ninefold::playthrough

#include "sections.hpp"

#include "ninefold/content/prices.hpp"

#include <fmt/format.h>

namespace ninefold::content {

void warn_of_profits(Sections& sections, Workspace& work) {
    const rules::GearRules& gear = sections.game.figures.gear;
    struct Buyer {
        double rate = 0;
        Id<NpcKind> npc;
    };
    EnumMap<ItemSort, Buyer> best;
    for (const NpcKind& npc : sections.npcs.entries) {
        for (const ItemSort sort : values_of<ItemSort>) {
            if (npc.merchant && npc.merchant->buys.has(sort) &&
                resale_rate(*npc.merchant, gear) > best[sort].rate) {
                best[sort] = {resale_rate(*npc.merchant, gear), npc.id};
            }
        }
    }
    const auto warn_of_first = [&](const NpcKind& seller, const Merchant& shop) {
        for (const Id<ItemKind> id : shop.sells) {
            const ItemKind& item = *sections.items.find(id);
            const Buyer& buyer = best[item.sort.value_or(ItemSort::Other)];
            const std::int64_t cost = discounted(list_price(shop, item), gear.attire_discount);
            const auto offer = static_cast<std::int64_t>(
                rules::percent_of(static_cast<double>(item.value), item.no_trade ? 0 : buyer.rate));
            if (item.coins > cost || offer > cost) {
                const std::string gain =
                    item.coins > cost
                        ? fmt::format("it turns into {}", item.coins)
                        : fmt::format("{} pays {}", quote(work.symbols.name(buyer.npc.symbol)),
                                      offer);
                work.report.warning(
                    sections.npcs.place_of(seller, {"merchant"}),
                    fmt::format(
                        "players can profit without end: {} costs as little as {} here, and {}",
                        quote(work.symbols.name(id.symbol)), cost, gain));
                return;
            }
        }
    };
    for (const NpcKind& npc : sections.npcs.entries) {
        if (npc.merchant) {
            warn_of_first(npc, *npc.merchant);
        }
    }
}

} // namespace ninefold::content

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Trade with merchants (W5). What a merchant buys is gone. Each
// `merchant` must be an NPC whose kind has a shop.

[[nodiscard]] const content::Merchant* shop_of(const world::World& world,
                                               const world::Character& npc);

/// Whether the shop has another grade of this item that suits a level better: the best that can
/// be used, or the lowest until one can.
[[nodiscard]] bool is_outclassed(const content::Catalogue& content, const content::Merchant& shop,
                                 const content::ItemKind& item, int level);

/// What this customer pays for something whose full price is `price`.
[[nodiscard]] std::int64_t price_for(const world::World& world, const world::Character& customer,
                                     double price);

/// What a shop pays: nothing for a sort of thing that it does not buy.
[[nodiscard]] std::int64_t offer_for(const world::World& world, const content::Merchant& shop,
                                     const world::Item& item);

/// Why the merchant will not trade with this customer now: its hours, or its condition.
[[nodiscard]] world::Refusal trade_refusal(const world::World& world,
                                           const world::Character& customer,
                                           const world::Character& merchant);

/// How many it has left of a ware; nothing for one that never runs out.
[[nodiscard]] std::optional<int> left_in_stock(const world::World& world,
                                               const world::Character& merchant,
                                               Id<content::ItemKind> ware);

void buy(world::World& world, world::Character& customer, const world::Character& merchant,
         const content::ItemKind& kind, std::int64_t count);
void sell(world::World& world, world::Character& customer, const world::Character& merchant,
          world::Uid item);
void hire(world::World& world, world::Character& customer, const world::Character& merchant,
          const content::Hireling& hireling);

/// Says what the merchant would pay for an item, and ask for each service that it could have.
void appraise(world::World& world, const world::Character& customer,
              const world::Character& merchant, const world::Item& item);

// In each of these services, the item must be one that the customer carries or wears.

void repair(world::World& world, world::Character& customer, const world::Character& merchant,
            world::Item& item);
void sharpen(world::World& world, world::Character& customer, const world::Character& merchant,
             world::Item& item);
void spike(world::World& world, world::Character& customer, const world::Character& merchant,
           world::Item& item);
void set_rune(world::World& world, world::Character& customer, const world::Character& merchant,
              world::Item& item, const content::Rune& rune);

} // namespace ninefold::play

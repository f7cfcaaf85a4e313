#include "ninefold/play/trade.hpp"

#include "refusal.hpp"

#include "ninefold/play/party.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"

namespace ninefold::play {

using world::Character;
using world::TradeOffer;
using world::World;

namespace {

/// So that an offer swapped at the last moment can't catch an acceptance that was meant for
/// another.
constexpr std::chrono::seconds time_to_read{2};

void tell_both_sides(World& world, MessageKey key, const Character& player,
                     const Character& other) {
    world.send({.key = key,
                .to = world::Audience::ActorAndTarget,
                .actor = player.handle,
                .target = other.handle});
}

Goods goods_in(const TradeOffer& offer) {
    Goods goods{.coins = offer.coins};
    std::ranges::transform(offer.items, std::back_inserter(goods.items), &world::Item::uid);
    return goods;
}

/// Whether all that it offered is still in its pack, exactly as it was shown.
bool can_honour(const World& world, const Character& player) {
    const TradeOffer& offer = *player.player->trade;
    const auto is_held = [&](const world::Item& item) {
        return std::ranges::count(player.inventory, item) == 1;
    };
    return std::ranges::all_of(offer.items, is_held) &&
           !goods_refusal(world, player, goods_in(offer), true);
}

void exchange(World& world, Character& player, Character& other) {
    const Goods given = goods_in(*player.player->trade);
    const Goods got = goods_in(*other.player->trade);
    const std::ptrdiff_t gain = std::ssize(got.items) - std::ssize(given.items);
    if (!has_room_for_items(world, player, gain) || !has_room_for_items(world, other, -gain)) {
        player.player->trade->accepted = other.player->trade->accepted = false;
        return tell_both_sides(world, "trade.no_room"_msg, player, other);
    }
    const bool is_sound = can_honour(world, player) && can_honour(world, other);
    player.player->trade = std::unique_ptr<TradeOffer>{};
    other.player->trade = std::unique_ptr<TradeOffer>{};
    if (is_sound) {
        std::vector<world::Item> theirs = take_goods(other, got);
        receive_goods(world, other, take_goods(player, given), given.coins);
        receive_goods(world, player, std::move(theirs), got.coins);
    }
    tell_both_sides(world, is_sound ? "trade.done"_msg : "trade.changed_since"_msg, player, other);
}

} // namespace

const Character* trading_partner(const World& world, const Character& player) {
    const TradeOffer* offer = player.player->trade.get();
    const Character* other = offer ? world.characters.find(offer->partner) : nullptr;
    const bool agrees =
        other && other->player->trade && other->player->trade->partner == player.handle;
    return agrees && other->room == player.room ? other : nullptr;
}

void open_trade(World& world, Character& player, Character& other) {
    if (!other.player || &other == &player) {
        return world.tell(player, "trade.how"_msg);
    }
    if (world.refused(ignored_refusal(player, other))) {
        return;
    }
    if (player.player->trade && player.player->trade->partner == other.handle) {
        return world.tell(player,
                          trading_partner(world, player) ? "trade.how"_msg : "trade.asks"_msg,
                          other.handle);
    }
    cancel_trade(world, player);
    player.player->trade = std::make_unique<TradeOffer>(TradeOffer{other.handle});
    if (trading_partner(world, player)) {
        return tell_both_sides(world, "trade.opened"_msg, player, other);
    }
    world.tell(player, "trade.asks"_msg, other.handle);
    world.send({.key = "trade.asked"_msg,
                .to = world::Audience::Target,
                .actor = player.handle,
                .target = other.handle,
                .values = {.name = player.name}});
}

void set_offer(World& world, Character& player, const Goods& goods) {
    if (goods.items.size() > most_items_in_a_trade) {
        return world.send({.key = "trade.too_many"_msg,
                           .actor = player.handle,
                           .values = {.amount = most_items_in_a_trade}});
    }
    if (world.refused(goods_refusal(world, player, goods, true))) {
        return;
    }
    Character& other = world.edit(*trading_partner(world, player));
    TradeOffer& offer = *player.player->trade = {
        .partner = other.handle, .coins = goods.coins, .changed = world.now};
    for (const world::Uid uid : goods.items) {
        offer.items.push_back(*world::find_carried(player, uid));
    }
    other.player->trade->accepted = false;
    world.emit(player, world::OfferChanged{player.handle, other.handle});
}

void accept_trade(World& world, Character& player) {
    Character& other = world.edit(*trading_partner(world, player));
    if (player.fight.engaged || other.fight.engaged) {
        world.tell(player, "goods.not_in_a_fight"_msg);
    } else if (world.now < other.player->trade->changed + time_to_read) {
        world.tell(player, "trade.just_changed"_msg, other.handle);
    } else if (other.player->trade->accepted) {
        exchange(world, player, other);
    } else {
        player.player->trade->accepted = true;
        tell_both_sides(world, "trade.accepts"_msg, player, other);
    }
}

void cancel_trade(World& world, Character& player) {
    Character* other =
        player.player->trade ? world.characters.find(player.player->trade->partner) : nullptr;
    player.player->trade = std::unique_ptr<TradeOffer>{};
    if (other && other->player->trade && other->player->trade->partner == player.handle) {
        other->player->trade = std::unique_ptr<TradeOffer>{};
        tell_both_sides(world, "trade.cancelled"_msg, player, *other);
    }
}

} // namespace ninefold::play

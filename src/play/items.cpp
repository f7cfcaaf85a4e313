#include "ninefold/play/items.hpp"

#include "refusal.hpp"

#include "ninefold/play/containers.hpp"
#include "ninefold/play/party.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Character;
using world::Corpse;
using world::Item;
using world::Uid;
using world::World;

namespace {

bool check_space(World& world, const Character& taker) {
    return can_carry_more(world, taker) || !world.refused(refusal(taker, "item.pack_full"_msg));
}

world::ItemRef stow(Character& holder, Item item) {
    item.decays = never;
    return holder.inventory.emplace_back(std::move(item));
}

bool check_receiver(World& world, const Character& giver, const Character& receiver) {
    if (&giver == &receiver) {
        world.tell(giver, "item.give_self"_msg);
    }
    return &giver != &receiver && !world.refused(ignored_refusal(giver, receiver));
}

/// An NPC takes only what one of its own triggers is waiting for.
bool is_accepted(World& world, const Character& giver, const Character& receiver,
                 world::Occasion gift) {
    gift.cue = content::Cue::Give;
    gift.other = receiver.handle;
    gift.needs_welcome = !receiver.player;
    const world::Verdict verdict = world.attempt(giver, gift);
    if (gift.needs_welcome && !verdict.answered && !verdict.refused) {
        world.tell(giver, "item.give_npc"_msg, receiver.handle);
        return false;
    }
    return !verdict.refused;
}

/// A player's corpse is only there to hold its belongings. A timer that is already due removes it,
/// because the command that emptied it may still be going through the room's corpses.
void decay_if_emptied(World& world, const Character& looter, Corpse& corpse) {
    if (corpse.of_player && corpse.coins == 0 && corpse.items.empty()) {
        corpse.decays = world.now;
        schedule_decay(world, looter.room, corpse.decays);
        world.emit(looter, world::CorpseEmptied{looter.handle, corpse.of});
    }
}

} // namespace

bool can_carry_more(const World& world, const Character& character) {
    return std::ssize(character.inventory) < world.figures().gear.carried_items;
}

bool has_room_for_item(const World& world, Id<content::RoomPlan> room, const Item& item) {
    auto count = 1 + std::ssize(item.contents);
    for (const Item& lying : world.room(room).items) {
        count += 1 + std::ssize(lying.contents);
    }
    return count <= world.figures().gear.ground_items;
}

world::Refusal ground_refusal(const World& world, const Character& holder, const Item& item) {
    if (has_room_for_item(world, holder.room, item)) {
        return {};
    }
    return world::Message{
        .key = "item.ground_full"_msg,
        .actor = holder.handle,
        .values = {.item = world.kind_of(item).name, .amount = world.figures().gear.ground_items}};
}

world::Refusal parting_refusal(const World& world, const Character& holder, const Item& item,
                               Parting how) {
    const auto own_refusal = [&](const Item& one) -> world::Refusal {
        const content::ItemKind& kind = world.kind_of(one);
        if (how == Parting::Drop ? kind.no_drop : kind.no_trade) {
            return about_item(how == Parting::Drop ? "item.no_drop"_msg : "item.no_trade"_msg,
                              holder, kind);
        }
        return one.kept ? about_item("item.is_kept"_msg, holder, kind) : world::Refusal{};
    };
    world::Refusal reason = own_refusal(item);
    for (const Item& inner : item.contents) {
        reason = reason ? reason : own_refusal(inner);
    }
    return reason ? reason : quest_item_refusal(world, holder, item);
}

bool pick_up(World& world, Character& taker, Uid item) {
    if (const content::ItemKind& kind = world.kind_of(*item_at_hand(world, taker, item));
        kind.fixed) {
        world.send(about_item("container.fixed"_msg, taker, kind));
        return true;
    }
    if (!check_space(world, taker)) {
        return false;
    }
    if (is_refused(world, taker, content::Cue::Get, *item_at_hand(world, taker, item))) {
        return true;
    }
    Item taken = take_item(world.room_of(taker).items, item);
    if (taken.decays == never) {
        restock_later(world, world.plan_of(taker));
    }
    world.emit(taker, world::ItemTaken{taker.handle, stow(taker, std::move(taken))});
    return true;
}

bool drop(World& world, Character& holder, Uid item) {
    const Item& carried = *find_carried(holder, item);
    if (world.refused(parting_refusal(world, holder, carried, Parting::Drop))) {
        return true;
    }
    if (world.refused(ground_refusal(world, holder, carried))) {
        return false;
    }
    if (is_refused(world, holder, content::Cue::Drop, carried)) {
        return true;
    }
    Item dropped = take_item(holder.inventory, item);
    const world::ItemPut put{holder.handle, dropped};
    leave_on_ground(world, world.room_of(holder), std::move(dropped));
    world.emit(holder, put);
    return true;
}

bool give(World& world, Character& giver, Uid item, Character& receiver) {
    if (!check_receiver(world, giver, receiver)) {
        return false;
    }
    if (receiver.player && !can_carry_more(world, receiver)) {
        world.tell(giver, "item.their_pack_full"_msg, receiver.handle);
        return false;
    }
    if (world.refused(parting_refusal(world, giver, *find_carried(giver, item), Parting::Trade))) {
        return true;
    }
    if (!is_accepted(world, giver, receiver,
                     {.item = item, .item_kind = find_carried(giver, item)->kind})) {
        return receiver.is_player();
    }
    if (!can_carry_more(world, receiver) && !receiver.inventory.empty()) {
        receiver.inventory.erase(receiver.inventory.begin()); // An NPC keeps only its latest gifts.
    }
    const world::ItemRef gift = stow(receiver, take_item(giver.inventory, item));
    world.emit(giver, world::ItemGiven{giver.handle, receiver.handle, gift});
    return true;
}

void give_coins(World& world, Character& giver, std::int64_t coins, Character& receiver) {
    if (!check_receiver(world, giver, receiver)) {
        return;
    }
    if (coins < 1 || coins > giver.coins) {
        world.send({.key = "item.too_few_coins"_msg,
                    .actor = giver.handle,
                    .values = {.amount = giver.coins}});
        return;
    }
    if (!is_accepted(world, giver, receiver, {.coins = coins})) {
        return;
    }
    giver.coins -= coins;
    receiver.coins += coins;
    world.emit(giver, world::CoinsGiven{giver.handle, receiver.handle, coins});
}

world::Refusal loot_refusal(const World& world, const Character& looter, const Corpse& corpse) {
    if (corpse.of_player && corpse.of != looter.name && world.now < corpse.owned_until) {
        return world::Message{
            .key = "item.not_yours"_msg, .actor = looter.handle, .values = {.name = corpse.of}};
    }
    return {};
}

void loot_coins(World& world, Character& looter, Corpse& corpse) {
    const std::int64_t coins = std::exchange(corpse.coins, 0);
    looter.coins += coins;
    world.emit(looter, world::CoinsLooted{looter.handle, coins, corpse.of});
    decay_if_emptied(world, looter, corpse);
    if (looter.player->preferences.autosplit && !corpse.of_player) {
        split_coins(world, looter, coins);
    }
}

bool loot_item(World& world, Character& looter, Corpse& corpse, Uid item) {
    if (!check_space(world, looter) ||
        is_refused(world, looter, content::Cue::Get,
                   *std::ranges::find(corpse.items, item, &Item::uid))) {
        return false;
    }
    const world::ItemRef looted = stow(looter, take_item(corpse.items, item));
    world.emit(looter, world::ItemLooted{looter.handle, looted, corpse.of});
    decay_if_emptied(world, looter, corpse);
    return true;
}

void loot_all(World& world, Character& looter, Corpse& corpse) {
    world.emit(looter, world::CorpseSearched{looter.handle});
    if (corpse.coins > 0) {
        loot_coins(world, looter, corpse);
    }
    for (bool has_room = true; has_room && !corpse.items.empty();) {
        has_room = loot_item(world, looter, corpse, corpse.items.front().uid);
    }
}

world::Refusal split_coins(World& world, Character& giver, std::int64_t coins) {
    if (coins > giver.coins) {
        return world::Message{.key = "item.too_few_coins"_msg,
                              .actor = giver.handle,
                              .values = {.amount = giver.coins}};
    }
    std::vector<Character*> sharers;
    for (const world::CharacterHandle handle : world.room_of(giver).occupants) {
        if (Character& other = world.characters[handle];
            other.player && other.party && other.party == giver.party) {
            sharers.push_back(&other);
        }
    }
    if (sharers.size() < 2) {
        return refusal(giver, "split.alone"_msg);
    }
    const std::int64_t each = coins / std::ssize(sharers);
    if (each < 1) {
        return refusal(giver, "split.too_few"_msg);
    }
    for (Character* sharer : sharers) {
        giver.coins -= each;
        sharer->coins += each;
    }
    world.emit(giver, world::CoinsSplit{giver.handle, coins, each});
    return {};
}

} // namespace ninefold::play

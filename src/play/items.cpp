#include "ninefold/play/items.hpp"

#include "refusal.hpp"

#include "ninefold/play/containers.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Audience;
using world::Character;
using world::Corpse;
using world::Item;
using world::Uid;
using world::World;

namespace {

bool has_space(World& world, const Character& taker) {
    return can_carry_more(world, taker) || !world.refused(refusal(taker, "item.pack_full"_msg));
}

Id<content::ItemKind> stow(World& world, Character& holder, Item item) {
    item.decays = never;
    world.mark_changed(holder);
    return holder.inventory.emplace_back(std::move(item)).kind;
}

Item part_with(World& world, Character& holder, Uid item) {
    world.mark_changed(holder);
    return take_item(holder.inventory, item);
}

bool accepts_gifts(World& world, const Character& giver, const Character& receiver) {
    if (&giver == &receiver) {
        world.tell(giver, "item.give_self"_msg);
    } else if (!receiver.player) {
        world.tell(giver, "item.give_npc"_msg, receiver.handle);
    }
    return receiver.player && &giver != &receiver;
}

/// A player's corpse is saved with its looter, and once empty lasts no longer than an NPC's.
void note_looting(World& world, const Character& looter, Corpse& corpse) {
    if (!corpse.of_player) {
        return;
    }
    world.unsaved.corpses.emplace_back(corpse.uid, looter.room);
    if (corpse.coins == 0 && corpse.items.empty()) {
        corpse.decays = std::min(corpse.decays, world.now + world.figures().timing.corpse);
        world.timers.add(corpse.decays, {.kind = world::Timer::Kind::Decay, .room = looter.room});
    }
}

} // namespace

bool can_carry_more(const World& world, const Character& character) {
    return std::ssize(character.inventory) < world.figures().gear.carried_items;
}

bool pick_up(World& world, Character& taker, Uid item) {
    if (const content::ItemKind& kind = world.kind_of(*item_at_hand(world, taker, item));
        kind.fixed) {
        world.notify(about_item("container.fixed"_msg, taker, kind.id));
        return true;
    }
    if (!has_space(world, taker)) {
        return false;
    }
    Item taken = take_item(world.room_of(taker).items, item);
    if (taken.decays == never) {
        restock_later(world, world.plan_of(taker));
    }
    const Id<content::ItemKind> kind = stow(world, taker, std::move(taken));
    world.notify(about_item("item.picks_up"_msg, taker, kind, Audience::Room));
    return true;
}

void drop(World& world, Character& holder, Uid item) {
    Item dropped = part_with(world, holder, item);
    world.notify(about_item("item.drops"_msg, holder, dropped.kind, Audience::Room));
    leave_on_ground(world, world.room_of(holder), std::move(dropped));
}

bool give(World& world, Character& giver, Uid item, Character& receiver) {
    if (!accepts_gifts(world, giver, receiver)) {
        return false;
    }
    if (!can_carry_more(world, receiver)) {
        world.tell(giver, "item.their_pack_full"_msg, receiver.handle);
        return false;
    }
    world.notify({.key = "item.gives"_msg,
                  .to = Audience::Room,
                  .actor = giver.handle,
                  .target = receiver.handle,
                  .item = stow(world, receiver, part_with(world, giver, item))});
    return true;
}

void give_coins(World& world, Character& giver, std::int64_t coins, Character& receiver) {
    if (!accepts_gifts(world, giver, receiver)) {
        return;
    }
    if (coins < 1 || coins > giver.coins) {
        world.notify(
            {.key = "item.too_few_coins"_msg, .actor = giver.handle, .amount = giver.coins});
        return;
    }
    giver.coins -= coins;
    receiver.coins += coins;
    world.mark_changed(giver);
    world.mark_changed(receiver);
    world.notify({.key = "item.gives_coins"_msg,
                  .to = Audience::Room,
                  .actor = giver.handle,
                  .target = receiver.handle,
                  .amount = coins});
}

world::Refusal loot_refusal(const World& world, const Character& looter, const Corpse& corpse) {
    if (corpse.of_player && corpse.of != looter.name && world.now < corpse.owned_until) {
        return world::Notice{
            .key = "item.not_yours"_msg, .actor = looter.handle, .name = corpse.of};
    }
    return {};
}

void loot_coins(World& world, Character& looter, Corpse& corpse) {
    const std::int64_t coins = std::exchange(corpse.coins, 0);
    looter.coins += coins;
    world.mark_changed(looter);
    note_looting(world, looter, corpse);
    world.notify({.key = "item.loots_coins"_msg,
                  .to = Audience::Room,
                  .actor = looter.handle,
                  .name = corpse.of,
                  .amount = coins});
    if (looter.player->preferences.autosplit && !corpse.of_player) {
        split_coins(world, looter, coins);
    }
}

bool loot_item(World& world, Character& looter, Corpse& corpse, Uid item) {
    if (!has_space(world, looter)) {
        return false;
    }
    const Id<content::ItemKind> kind = stow(world, looter, take_item(corpse.items, item));
    note_looting(world, looter, corpse);
    world.notify({.key = "item.loots"_msg,
                  .to = Audience::Room,
                  .actor = looter.handle,
                  .item = kind,
                  .name = corpse.of});
    return true;
}

void loot_all(World& world, Character& looter, Corpse& corpse) {
    note_stride(world, looter, {.feat = content::Feat::Loot});
    if (corpse.coins > 0) {
        loot_coins(world, looter, corpse);
    }
    for (bool has_room = true; has_room && !corpse.items.empty();) {
        has_room = loot_item(world, looter, corpse, corpse.items.front().uid);
    }
}

world::Refusal split_coins(World& world, Character& giver, std::int64_t coins) {
    if (coins > giver.coins) {
        return world::Notice{
            .key = "item.too_few_coins"_msg, .actor = giver.handle, .amount = giver.coins};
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
        world.mark_changed(*sharer);
    }
    world.notify({.key = "split.shares"_msg,
                  .to = Audience::Room,
                  .actor = giver.handle,
                  .amount = each,
                  .total = coins});
    return {};
}

} // namespace ninefold::play

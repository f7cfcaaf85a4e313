#pragma once

#include "ninefold/content/npc.hpp"
#include "ninefold/world/fight.hpp"

// Items and coins changing hands. Each comes once the change has been made.

namespace ninefold::world {

/// The item that an event is about. It may have been used up or sold by then.
struct ItemRef {
    ItemRef() = default;
    ItemRef(const Item& item) : uid(item.uid), kind(item.kind) {}

    Uid uid = 0;
    Id<content::ItemKind> kind;
};

/// From the ground, or out of a container.
struct ItemTaken {
    CharacterHandle taker;
    ItemRef item;
    std::optional<ItemRef> container;
};

/// On the ground, or into a container.
struct ItemPut {
    CharacterHandle holder;
    ItemRef item;
    std::optional<ItemRef> container;
};

struct ItemGiven {
    CharacterHandle giver;
    CharacterHandle receiver;
    ItemRef item;
};

/// A quest or a trigger has made an item for someone, or taken one away.
struct ItemReceived {
    CharacterHandle player;
    ItemRef item;
};

struct ItemHandedIn {
    CharacterHandle player;
    ItemRef item;
};

/// An item has been made without a word: by a room's plan, a trigger or an admin.
struct ItemAppeared {
    /// Empty when it lies in the room.
    CharacterHandle holder;
};

struct CoinsGiven {
    CharacterHandle giver;
    CharacterHandle receiver;
    std::int64_t coins = 0;
};

/// One side of a trade has changed what it offers.
struct OfferChanged {
    CharacterHandle trader;
    CharacterHandle partner;
};

struct CoinsSplit {
    CharacterHandle giver;
    std::int64_t coins = 0;
    std::int64_t each = 0;
};

/// Someone went through a corpse, whether or not it held anything.
struct CorpseSearched {
    CharacterHandle looter;
};

struct ItemLooted {
    CharacterHandle looter;
    ItemRef item;
    std::string_view corpse_of;
};

struct CoinsLooted {
    CharacterHandle looter;
    std::int64_t coins = 0;
    std::string_view corpse_of;
};

/// A player's corpse has been emptied, and is about to go.
struct CorpseEmptied {
    CharacterHandle looter;
    std::string_view corpse_of;
};

struct Equipped {
    CharacterHandle wearer;
    ItemRef item;
    content::Slot slot = content::Slot::MainHand;
};

struct Unequipped {
    CharacterHandle wearer;
    ItemRef item;
    content::Slot slot = content::Slot::MainHand;
};

/// An item was used, and may have been used up. What it does follows.
struct ItemUsed {
    CharacterHandle user;
    ItemRef item;
};

/// A light was lit or doused.
struct LightChanged {
    CharacterHandle holder;
    ItemRef item;
    bool lit = false;
};

struct Refilled {
    CharacterHandle holder;
    ItemRef item;
    ItemRef source;
};

/// A pile has turned into the coins that it stood for.
struct CoinsCounted {
    CharacterHandle holder;
    std::int64_t coins = 0;
};

/// It has one of `item` and `corpse_of`.
struct Sacrificed {
    CharacterHandle player;
    std::optional<ItemRef> item;
    std::string_view corpse_of;
};

/// A container was opened, closed, locked or unlocked.
struct LidChanged {
    /// Empty when the container went back by itself.
    CharacterHandle actor;
    ItemRef container;
    content::Latch from = content::Latch::Open;
    content::Latch to = content::Latch::Open;
};

struct Bought {
    CharacterHandle customer;
    CharacterHandle merchant;
    Id<content::ItemKind> kind;
    std::int64_t count = 1;
    std::int64_t price = 0;
};

struct Sold {
    CharacterHandle customer;
    CharacterHandle merchant;
    ItemRef item;
    std::int64_t price = 0;
};

/// A merchant repaired, sharpened or spiked an item, or set a rune in it.
struct ItemServiced {
    CharacterHandle customer;
    CharacterHandle merchant;
    ItemRef item;
    content::Service service = content::Service::Repair;
    std::int64_t price = 0;
    Id<content::Rune> rune;
};

} // namespace ninefold::world

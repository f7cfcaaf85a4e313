#pragma once

#include "ninefold/content/lock.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/core/time.hpp"
#include "ninefold/world/variable_value.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace ninefold::world {

/// Lasting and unique, for items and corpses alike.
using Uid = std::uint64_t;

/// An item is a value, held by whoever has it and moved from there, so it is never in two places.
struct Item {
    Uid uid = 0;
    Id<content::ItemKind> kind;
    /// Percent.
    double condition = 100;
    /// The hits left on a sharpened edge.
    int edge = 0;
    bool spiked = false;
    /// Its holder has typed `keep`, and so can't part with it.
    bool kept = false;
    /// For a light.
    bool doused = false;
    std::vector<Id<content::Rune>> runes;
    /// For a container. The catalogue has the kind of each, and none is itself a container.
    std::vector<Item> contents;
    content::Latch latch = content::Latch::Open;
    /// The charges that have been used.
    int spent = 0;
    /// When it goes, if it is lying on the ground. It is `never` for what the room's plan put
    /// there.
    /// Inside a container it only marks what a player put in.
    Instant decays = never;
    std::vector<VariableValue> variables;

    /// Whether it, or anything in it, was left here and did not come from the room's plan.
    [[nodiscard]] bool holds_litter() const {
        return decays != never || std::ranges::any_of(contents, &Item::holds_litter);
    }

    bool operator==(const Item&) const = default;

    NINEFOLD_FIELDS(uid, kind, condition, edge, spiked, kept, doused, runes, contents, latch, spent,
                    decays, variables)
};

struct Corpse {
    Uid uid = 0;
    /// Whose it was: "the rat", "Ann".
    std::string of;
    /// A player's corpse is saved, and is theirs alone until `owned_until`.
    bool of_player = false;
    Instant owned_until = long_ago;
    Instant decays = never;
    std::int64_t coins = 0;
    std::vector<Item> items;
    /// Whether it was of an NPC that gives a reward.
    bool rewarded = false;

    bool operator==(const Corpse&) const = default;

    NINEFOLD_FIELDS(uid, of, of_player, owned_until, decays, coins, items, rewarded)
};

} // namespace ninefold::world

#pragma once

#include "ninefold/content/fighter.hpp"
#include "ninefold/core/time.hpp"

#include <cstdint>

namespace ninefold::content {

struct WalkthroughPlayer {
    /// JSON: its keys stand directly in this object.
    Fighter fighter;
    /// Empty for the start room.
    Id<RoomPlan> room;
    std::vector<Id<ItemKind>> carries;
    std::int64_t coins = 0;
    /// Begins on the guided start, as a new character does.
    bool guided = false;
};

/// It has exactly one of `type` and `wait`.
struct WalkthroughStep {
    std::optional<std::string> type;
    std::optional<Duration> wait;
    /// Players' names. By default the first player types, and whoever types is the reader.
    std::string as;
    std::string reader;
    std::vector<std::string> see;
    std::vector<std::string> not_see;

    /// Where it was written, for the report of its failure.
    std::string file;
    std::size_t offset = 0;
};

/// Section "walkthroughs": an admin's own test, which `ninefold test` plays.
struct Walkthrough : Entry<Walkthrough> {
    std::uint64_t seed = 1;
    /// By default, the one that the game starts at.
    std::optional<int> hour;
    /// Not empty.
    std::vector<WalkthroughPlayer> players;
    std::vector<WalkthroughStep> steps;
};

} // namespace ninefold::content

#pragma once

#include <string>
#include <vector>

namespace ninefold::world {

/// A rematch that was won.
struct Placing {
    int grade = 0;
    int rounds = 0;
    int level = 0;
    /// Everyone who faced the NPC, in alphabetical order.
    std::vector<std::string> names;
};

/// The highest grade first, and then the fewest rounds. Of two that tie, the earlier stays ahead.
using Ranking = std::vector<Placing>;

} // namespace ninefold::world

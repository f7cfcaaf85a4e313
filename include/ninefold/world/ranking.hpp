#pragma once

#include "ninefold/core/fields.hpp"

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

    NINEFOLD_FIELDS(grade, rounds, level, names)
};

/// The highest grade first, and then the fewest rounds. Of two that tie, the earlier stays ahead.
using Ranking = std::vector<Placing>;

} // namespace ninefold::world

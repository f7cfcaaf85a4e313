#pragma once

#include "ninefold/core/enum.hpp"

#include <algorithm>

namespace ninefold::rules {

enum class Stat { Strength, Agility, Constitution, Luck, Speed, Intelligence, Wisdom };
constexpr auto enum_names(Stat /*tag*/) {
    return spelled("strength", "agility", "constitution", "luck", "speed", "intelligence",
                   "wisdom");
}

using Stats = EnumMap<Stat, int>;

/// A bonus that a stat gives: one for each `per` points above `above`.
struct StatStep {
    int above = 0;
    int per = 1;

    [[nodiscard]] constexpr int full_steps(int stat) const {
        return std::max(0, stat - above) / per;
    }
    [[nodiscard]] constexpr double steps(int stat) const {
        return std::max(0, stat - above) / static_cast<double>(per);
    }
};

} // namespace ninefold::rules

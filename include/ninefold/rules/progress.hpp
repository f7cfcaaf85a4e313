#pragma once

#include "ninefold/rules/world_rules.hpp"

#include <cstdint>

namespace ninefold::rules {

/// The experience that it takes to leave `level` (W3).
[[nodiscard]] std::int64_t experience_to_next_level(const ProgressRules& rules, int level);
/// At least 1, even when a reload has made the level cost less than has been earned towards it.
[[nodiscard]] std::int64_t experience_to_go(const ProgressRules& rules, int level,
                                            std::int64_t earned);

/// One side's part in a kill. A side is a party, or a player who is in none.
struct Kill {
    int victim_level = 0;
    /// What the victim's tier multiplies its experience by.
    double reward = 1;
    /// The fraction of the victim's wounds that this side dealt.
    double damage_share = 1;
    /// The level of each who shares in it. Not empty.
    std::vector<int> levels;
};

/// What the side's member of `level` earns (W3).
[[nodiscard]] std::int64_t experience_share(const WorldRules& rules, const Kill& kill, int level);

/// W4: what dying takes from a player who is `experience` into `level`.
[[nodiscard]] std::int64_t experience_lost(const WorldRules& rules, int level,
                                           std::int64_t experience);

/// Converts between the rounds of practice in a style and its rank (S1).
[[nodiscard]] int rank_for_practice(const ProgressRules& rules, int practice);
[[nodiscard]] int practice_for_rank(const ProgressRules& rules, int rank);

} // namespace ninefold::rules

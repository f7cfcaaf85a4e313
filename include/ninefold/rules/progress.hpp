#pragma once

#include "ninefold/rules/world_rules.hpp"

#include <cstdint>

namespace ninefold::rules {

/// W3.
[[nodiscard]] std::int64_t experience_to_next_level(const ProgressRules& rules, int level);
/// At least 1, even when a reload has made the level cost less than has been earned towards it.
[[nodiscard]] std::int64_t experience_to_go(const ProgressRules& rules, int level,
                                            std::int64_t earned);

/// W3 and W6: what one of `sharers` earns from a kill worth `experience` to an equal.
[[nodiscard]] std::int64_t experience_share(const ProgressRules& rules, double experience,
                                            int victim_level, int level, int sharers);

/// W4: what dying takes from a player who is `experience` into `level`.
[[nodiscard]] std::int64_t experience_lost(const WorldRules& rules, int level,
                                           std::int64_t experience);

/// S1.
[[nodiscard]] int rank_for_practice(const ProgressRules& rules, int practice);
[[nodiscard]] int practice_for_rank(const ProgressRules& rules, int rank);

} // namespace ninefold::rules

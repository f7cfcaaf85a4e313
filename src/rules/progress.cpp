#include "ninefold/rules/progress.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::rules {

std::int64_t experience_to_next_level(const ProgressRules& rules, int level) {
    return std::max<std::int64_t>(1, std::llround(rules.to_next_level.at(level)));
}

std::int64_t experience_to_go(const ProgressRules& rules, int level, std::int64_t earned) {
    return std::max<std::int64_t>(1, experience_to_next_level(rules, level) - earned);
}

std::int64_t experience_share(const ProgressRules& rules, double experience, int victim_level,
                              int level, int sharers) {
    const double pot = plus_percent(experience, rules.party_bonus * (sharers - 1));
    return std::llround(percent_of(pot / sharers, rules.level_gap.at(victim_level - level)));
}

std::int64_t experience_lost(const WorldRules& rules, int level, std::int64_t experience) {
    if (level <= rules.death.free_up_to_level) {
        return 0;
    }
    const auto whole_level = static_cast<double>(experience_to_next_level(rules.progress, level));
    return std::min<std::int64_t>(
        experience, std::llround(percent_of(whole_level, rules.death.experience_lost)));
}

int practice_for_rank(const ProgressRules& rules, int rank) {
    return static_cast<int>(std::lround(rules.practice_for_rank.at(rank)));
}

int rank_for_practice(const ProgressRules& rules, int practice) {
    int rank = 1;
    while (rank < rules.ranks && practice >= practice_for_rank(rules, rank + 1)) {
        ++rank;
    }
    return rank;
}

} // namespace ninefold::rules

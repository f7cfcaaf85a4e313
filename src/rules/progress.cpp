#include "ninefold/rules/progress.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ninefold::rules {

std::int64_t experience_to_next_level(const ProgressRules& rules, int level) {
    return std::max<std::int64_t>(1, std::llround(rules.to_next_level.at(level)));
}

std::int64_t experience_to_go(const ProgressRules& rules, int level, std::int64_t earned) {
    return std::max<std::int64_t>(1, experience_to_next_level(rules, level) - earned);
}

std::int64_t experience_share(const WorldRules& rules, const Kill& kill, int level) {
    const auto worth_of = [&](int victim_level) {
        return percent_of(rules.npcs.experience.at(victim_level),
                          rules.progress.level_gap.at(victim_level - level));
    };
    const auto members = static_cast<double>(kill.levels.size());
    const double by_level =
        worth_of(kill.victim_level) * level / std::reduce(kill.levels.begin(), kill.levels.end());
    // One who is carried gets no more than a party of its own level would, from a foe that stood as
    // far above that party as this one does above its strongest member.
    const int strongest = std::ranges::max(kill.levels);
    const double among_equals =
        worth_of(level + std::max(0, kill.victim_level - strongest)) / members;
    const double share = level < strongest ? std::min(by_level, among_equals) : by_level;

    const double earned = plus_percent(share * kill.reward * kill.damage_share,
                                       rules.progress.party_bonus * (members - 1));
    // 0 is kept for a kill that was too easy to learn from.
    return earned > 0 ? std::max<std::int64_t>(1, std::llround(earned)) : 0;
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

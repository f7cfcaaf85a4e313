#include "ninefold/rules/defence.hpp"

#include <algorithm>

namespace ninefold::rules {

double block_chance(const BlockRules& rules, double points) {
    return std::min(std::max(points, rules.floor), rules.cap);
}

double level_gap_reduction(const DefenceRules& rules, int attacker_level, int defender_level) {
    return std::min(rules.per_level * std::max(0, defender_level - attacker_level),
                    rules.level_cap);
}

double avoid_chance(const DefenceRules& rules, const AvoidanceRules& avoidance, int level,
                    int agility, double points) {
    if (level < avoidance.from_level) {
        return 0;
    }
    return std::min(avoidance.chance.at(level) + rules.avoid_agility.full_steps(agility) + points,
                    100.0);
}

double avoid_reduction(const AvoidanceRules& avoidance, int level, int strength) {
    const bool strength_counts = level >= avoidance.strength_from_level;
    return avoidance.reduction.at(level) +
           (strength_counts ? avoidance.strength_bonus.at(strength) : 0);
}

double constitution_armour(const ArmourRules& rules, int constitution) {
    return rules.constitution.steps(constitution) * rules.points_per_constitution;
}

double armour_reduction(const ArmourRules& rules, ArmourPoints points, int attacker_level) {
    const double percent = points.worn / rules.worn_per_percent.at(attacker_level) +
                           points.flat / rules.flat_per_percent;
    return std::min(std::max(percent, 0.0), rules.cap);
}

} // namespace ninefold::rules

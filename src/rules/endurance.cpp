#include "ninefold/rules/endurance.hpp"

#include <algorithm>

namespace ninefold::rules {

int swing_cost(const EnduranceRules& rules, int level) {
    return level >= rules.veteran_level ? rules.veteran_swing : rules.swing;
}

int upkeep_due(double& owed, double upkeep) {
    // Ten tenths must make a whole point, though in binary they fall just short of one.
    constexpr double slack = 1e-9;
    owed += std::max(upkeep, 0.0);
    const int due = static_cast<int>(owed + slack);
    owed = std::max(owed - due, 0.0);
    return due;
}

double round_recovery(const RuleSet& rules, int level, bool guarding, double percent) {
    const double restored = plus_percent(rules.endurance.recovery, std::max(percent, -100.0));
    return (restored - (guarding ? rules.guard.holding_cost : 0)) *
           swing_cost(rules.endurance, level);
}

} // namespace ninefold::rules

#pragma once

#include "ninefold/rules/rule_set.hpp"

namespace ninefold::rules {

/// The EP that one swing costs at this level (E1).
[[nodiscard]] int swing_cost(const EnduranceRules& rules, int level);

/// E2 and E3: adds a round's upkeep to the running fraction, and takes out the whole points due.
int upkeep_due(double& owed, double upkeep);

/// W1 and M5: the EP that phase 8 restores. `percent` is what effects add or take.
[[nodiscard]] double round_recovery(const RuleSet& rules, int level, bool guarding, double percent);

} // namespace ninefold::rules

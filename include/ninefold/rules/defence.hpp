#pragma once

#include "ninefold/rules/rule_set.hpp"

namespace ninefold::rules {

/// G1 and K3: the chance of a fighter with a shield, from the points that it has.
[[nodiscard]] double block_chance(const BlockRules& rules, double points);

/// G2, in percent.
[[nodiscard]] double level_gap_reduction(const DefenceRules& rules, int attacker_level,
                                         int defender_level);

/// G3. It is 0 below the avoidance's level.
[[nodiscard]] double avoid_chance(const DefenceRules& rules, const AvoidanceRules& avoidance,
                                  int level, int agility, double points);
[[nodiscard]] double avoid_reduction(const AvoidanceRules& avoidance, int level, int strength);

/// G5's two kinds of points.
struct ArmourPoints {
    /// Worn pieces, which count for less against a higher level.
    double worn = 0;
    /// Shield, Constitution, set bonus, runes and blessings.
    double flat = 0;

    [[nodiscard]] double armour_class() const { return worn + flat; }
};

[[nodiscard]] double constitution_armour(const ArmourRules& rules, int constitution);

/// G5, in percent.
[[nodiscard]] double armour_reduction(const ArmourRules& rules, ArmourPoints points,
                                      int attacker_level);

} // namespace ninefold::rules

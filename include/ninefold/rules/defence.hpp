#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/rules/rule_set.hpp"

namespace ninefold::rules {

/// G1 and K3: the chance of a fighter with a shield, from the points that it has.
[[nodiscard]] double block_chance(const BlockRules& rules, double points);

/// The percent less that a defender takes for being the higher level (G2).
[[nodiscard]] double level_gap_reduction(const DefenceRules& rules, int attacker_level,
                                         int defender_level);

/// The chance of a parry, an evasion or the like (G3). It is 0 below the avoidance's level.
[[nodiscard]] double avoid_chance(const DefenceRules& rules, const AvoidanceRules& avoidance,
                                  int level, int agility, double points);
[[nodiscard]] double avoid_reduction(const AvoidanceRules& avoidance, int level, int strength);

/// A player's armour, whose two kinds of points convert at different rates (G5).
struct ArmourPoints {
    /// Worn pieces, which count for less against a higher level.
    double worn = 0;
    /// Shield, Constitution, set bonus, runes and blessings.
    double flat = 0;

    [[nodiscard]] double armour_class() const { return worn + flat; }

    NINEFOLD_FIELDS(worn, flat)
};

[[nodiscard]] double constitution_armour(const ArmourRules& rules, int constitution);

/// The percent of a swing that the armour stops (G5).
[[nodiscard]] double armour_reduction(const ArmourRules& rules, ArmourPoints points,
                                      int attacker_level);

} // namespace ninefold::rules

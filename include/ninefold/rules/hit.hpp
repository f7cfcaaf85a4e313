#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/rules/rule_set.hpp"

namespace ninefold::rules {

/// H1: the chance of a miss that no advantage removes. The skill model has none.
[[nodiscard]] double flat_miss_chance(const HitRules& rules, bool two_handed, int defender_level);

/// The hit chance that levels give (H2), before it is held to its limits.
[[nodiscard]] double level_hit_chance(const HitRules& rules, int attacker_level,
                                      int defender_level);

/// The inputs of the hit chance that skill decides (K1). The leads are the attacker's stat less the
/// defender's.
struct SkillContest {
    double weapon_skill = 0;
    int agility_lead = 0;
    int speed_lead = 0;
    int luck_lead = 0;
    double mitigation = 0;
    double dodging = 0;

    NINEFOLD_FIELDS(weapon_skill, agility_lead, speed_lead, luck_lead, mitigation, dodging)
};

/// The hit chance that skill gives (K1), before it is held to its limits.
[[nodiscard]] double skill_hit_chance(const HitRules& rules, const SkillContest& contest);

/// Holds a chance to the floor and ceiling. Where levels decide it, the ceiling is higher for one
/// who rarely misses (H4).
[[nodiscard]] double held_hit_chance(const HitRules& rules, double chance, bool rarely_misses);

/// H3: points first, then blindness, then the limits again.
[[nodiscard]] double modified_hit_chance(const HitRules& rules, double held, double points,
                                         bool blinded, bool rarely_misses);

} // namespace ninefold::rules

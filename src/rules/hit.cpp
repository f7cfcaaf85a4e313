#include "ninefold/rules/hit.hpp"

#include <algorithm>

namespace ninefold::rules {

double flat_miss_chance(const HitRules& rules, bool two_handed, int defender_level) {
    if (rules.model == HitModel::Skill || defender_level == 0) {
        return 0;
    }
    return rules.flat_miss + (two_handed ? rules.two_handed_miss : 0);
}

double level_hit_chance(const HitRules& rules, int attacker_level, int defender_level) {
    return rules.base + rules.per_level * (attacker_level - defender_level);
}

double skill_hit_chance(const HitRules& rules, const SkillContest& contest) {
    const SkillHitRules& divisor = rules.by_skill;
    return divisor.base + contest.weapon_skill / divisor.skill +
           contest.agility_lead / divisor.agility + contest.speed_lead / divisor.speed +
           contest.luck_lead / divisor.luck - contest.mitigation / divisor.mitigation -
           contest.dodging / divisor.dodging;
}

double held_hit_chance(const HitRules& rules, double chance, bool rarely_misses) {
    const bool raised = rarely_misses && rules.model == HitModel::Level;
    const double ceiling = raised ? rules.rarely_missing_ceiling : rules.ceiling;
    return std::min(std::max(chance, rules.floor), ceiling);
}

double modified_hit_chance(const HitRules& rules, double held, double points, bool blinded,
                           bool rarely_misses) {
    const double moved = held + points;
    return held_hit_chance(rules, blinded ? percent_of(moved, rules.blinded) : moved,
                           rarely_misses);
}

} // namespace ninefold::rules

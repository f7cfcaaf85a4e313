#include "ninefold/rules/damage.hpp"

#include <algorithm>

namespace ninefold::rules {
namespace {

double pulled(double roll, Band band, double percent) {
    return roll + percent_of(band.high - roll, std::min(percent, 100.0));
}

DamageRoll roll_in(Band band, double fraction, double level_pull, double luck_pull) {
    DamageRoll roll{.band = band, .even = band.low + (band.high - band.low) * fraction};
    roll.after_level = pulled(roll.even, band, level_pull);
    roll.after_luck = pulled(roll.after_level, band, luck_pull);
    return roll;
}

} // namespace

Band weapon_band(const DamageRules& rules, int weapon_class) {
    const double along = static_cast<double>(weapon_class - 1) / std::max(1, rules.classes - 1);
    const auto between = [&](double from, double to) { return from + along * (to - from); };
    return {between(rules.lowest_class.low, rules.best_class.low),
            between(rules.lowest_class.high, rules.best_class.high)};
}

Band ability_band(const CriticalRules& rules, double figure) {
    return {plus_percent(figure, -rules.ability_spread),
            plus_percent(figure, rules.ability_spread)};
}

DamageRoll roll_swing(const DamageRules& rules, Band band, double fraction, int level, int luck) {
    return roll_in(band, fraction, rules.level_pull.at(level), rules.luck_pull.at(luck));
}

DamageRoll roll_ability(const DamageRules& rules, Band band, double fraction, int luck) {
    return roll_in(band, fraction, 0, rules.luck_pull.at(luck));
}

double finished_blow(double roll, const BlowBonuses& bonuses) {
    double blow = plus_percent(roll, bonuses.bow_percent);
    blow += bonuses.strength + bonuses.style + bonuses.edge + bonuses.aim + bonuses.other_flat;
    blow = percent_of(std::max(blow, 0.0), bonuses.condition_percent);
    blow = plus_percent(blow, std::max(bonuses.bonus_percent, -100.0)) * bonuses.charge_factor;
    return percent_of(plus_percent(blow, bonuses.two_handed_percent), bonuses.hand_share_percent);
}

double critical_chance(const CriticalRules& rules, const CriticalTuning& tuning, int agility,
                       double points) {
    return rules.base + percent_of(rules.agility.full_steps(agility), tuning.agility_share) +
           points;
}

double weapon_critical(const CriticalTuning& tuning, double ceiling, double rolled) {
    const double critical = percent_of(ceiling, tuning.weapon_ceiling);
    return tuning.at_least_the_roll ? std::max(critical, rolled) : critical;
}

int fixed_flurry(int size, bool critical) {
    return critical ? size : size - 1;
}

int ranged_flurry(int rolled, int top, bool critical) {
    return critical ? top + 1 : rolled;
}

int damage_dealt(double damage, bool absorbed) {
    constexpr double most = 1e9; // Keeps absurd data inside an int.
    return nearest_whole(std::clamp(damage, absorbed ? 0.0 : 1.0, most));
}

} // namespace ninefold::rules

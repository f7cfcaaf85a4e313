#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/rules/rule_set.hpp"

namespace ninefold::rules {

/// The least and the most that a weapon of this class rolls (D1).
[[nodiscard]] Band weapon_band(const DamageRules& rules, int weapon_class);

/// C4: the band around an ability's single figure.
[[nodiscard]] Band ability_band(const CriticalRules& rules, double figure);

/// A roll in a band, after level and then Luck have pulled it towards the top (D2).
struct DamageRoll {
    Band band;
    double even = 0;
    double after_level = 0;
    double after_luck = 0;

    NINEFOLD_FIELDS(band, even, after_level, after_luck)
};

/// A swing's roll before any bonus (D2). `fraction` is the die, from 0 to 1.
[[nodiscard]] DamageRoll roll_swing(const DamageRules& rules, Band band, double fraction, int level,
                                    int luck);

/// C4: as for a swing, but level plays no part.
[[nodiscard]] DamageRoll roll_ability(const DamageRules& rules, Band band, double fraction,
                                      int luck);

/// The bonuses to a roll, in the order that they apply (D3 to D5). Each default changes nothing.
struct BlowBonuses {
    double bow_percent = 0;
    double strength = 0;
    double style = 0;
    double edge = 0;
    double aim = 0;
    double other_flat = 0;
    double condition_percent = 100;
    double bonus_percent = 0;
    double charge_factor = 1;
    double two_handed_percent = 0;
    double hand_share_percent = 100;

    NINEFOLD_FIELDS(bow_percent, strength, style, edge, aim, other_flat, condition_percent,
                    bonus_percent, charge_factor, two_handed_percent, hand_share_percent)
};

/// The roll with all its bonuses, before it meets any defence.
[[nodiscard]] double finished_blow(double roll, const BlowBonuses& bonuses);

/// In percent (C1 and C3). `points` is what effects and gear add.
[[nodiscard]] double critical_chance(const CriticalRules& rules, const CriticalTuning& tuning,
                                     int agility, double points);

/// C2 and C3: `ceiling` is the most that the blow could have done, and `rolled` what it would have.
[[nodiscard]] double weapon_critical(const CriticalTuning& tuning, double ceiling, double rolled);

/// C9: the swings in a flurry of one size. A flurry with a range is `ranged_flurry`.
[[nodiscard]] int fixed_flurry(int size, bool critical);
[[nodiscard]] int ranged_flurry(int rolled, int top, bool critical);

/// The one rounding, at the very end. Only a blow that was absorbed can deal nothing.
[[nodiscard]] int damage_dealt(double damage, bool absorbed);

} // namespace ninefold::rules

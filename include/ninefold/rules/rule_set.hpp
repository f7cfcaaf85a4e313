#pragma once

#include "ninefold/core/time.hpp"
#include "ninefold/rules/curve.hpp"
#include "ninefold/rules/stats.hpp"
#include "ninefold/rules/zones.hpp"

#include <vector>

// The figures of combat, which an area chooses as a whole. JSON keys are the field names; a
// Duration is a number of seconds, under its name plus `_seconds`. Chances and shares are percent.

namespace ninefold::rules {

enum class HitModel { Level, Skill };
constexpr auto enum_names(HitModel /*tag*/) {
    return spelled("level", "skill");
}

/// The hit chance that skill decides (K1). Each input is divided by its figure here.
struct SkillHitRules {
    double base = 0;
    double skill = 1;
    double agility = 1;
    double speed = 1;
    double luck = 1;
    double mitigation = 1;
    double dodging = 1;
};

/// Landing a swing (part H and K1).
struct HitRules {
    HitModel model = HitModel::Level;
    double flat_miss = 0;
    double two_handed_miss = 0;
    double base = 0;
    double per_level = 0;
    double floor = 0;
    double ceiling = 0;
    double rarely_missing_ceiling = 0;
    /// The share of the chance that the blinded keep.
    double blinded = 0;
    SkillHitRules by_skill;
};

/// The damage of a swing (part D).
struct DamageRules {
    Band fists;
    Band lowest_class;
    Band best_class;
    int classes = 1;
    /// How far a roll moves to the top of its band, by level and then by Luck.
    Curve level_pull;
    Curve luck_pull;
    double bow_bonus = 0;
    StatStep strength;
    double two_handed_bonus = 0;
    double off_hand_share = 0;
    double off_hand_chance = 0;
    /// One percent more for an ability for each step of the stat that it names.
    StatStep ability_stat;
};

/// Criticals (part C).
struct CriticalRules {
    double base = 0;
    StatStep agility;
    /// How far either side of a single damage figure an ability rolls.
    double ability_spread = 0;
    double heal_bonus = 0;
};

/// C3: how a class departs from the usual criticals.
struct CriticalTuning {
    double agility_share = 100;
    double weapon_ceiling = 100;
    /// Whether a weapon critical keeps the blow as rolled, when that was the greater.
    bool at_least_the_roll = false;

    NINEFOLD_FIELDS(agility_share, weapon_ceiling, at_least_the_roll)
};

enum class BlockModel { Whole, Partial };
constexpr auto enum_names(BlockModel /*tag*/) {
    return spelled("whole", "partial");
}

/// Shield blocks, which stop a whole swing (G1) or part of one (K3).
struct BlockRules {
    BlockModel model = BlockModel::Whole;
    double cap = 0;
    double floor = 0;
    // The rest apply only to partial blocks.
    double stops = 0;
    double passive_cover = 0;
    /// The EP for a rolled block, in swings' worth.
    double cost = 1;
};

/// The level gap (G2), and what Agility adds to avoidance (G3).
struct DefenceRules {
    double per_level = 0;
    double level_cap = 0;
    StatStep avoid_agility;
};

/// G3: the figures of one way to avoid a blow, such as parry.
struct AvoidanceRules {
    int from_level = 0;
    Curve chance;
    Curve reduction;
    /// Points of reduction added by Strength, from `strength_from_level`.
    Curve strength_bonus;
    int strength_from_level = 0;
    int ep = 0;
};

/// How armour points become a percentage stopped (G5).
struct ArmourRules {
    /// The worn points that stop 1%, by the attacker's level.
    Curve worn_per_percent;
    double flat_per_percent = 1;
    StatStep constitution;
    double points_per_constitution = 0;
    double cap = 0;
};

/// What a swing costs in EP (E1), and what a round gives back (W1).
struct EnduranceRules {
    int swing = 0;
    int veteran_swing = 0;
    int veteran_level = 0;
    /// Restored in phase 8, in swings' worth.
    double recovery = 0;
};

/// How adrenaline is gained and lost, and the extra swings that it can earn (K4).
struct AdrenalineRules {
    double most = 0;
    /// For a class that has adrenaline.
    double per_round = 0;
    /// For everyone.
    double per_swing = 0;
    double per_block = 0;
    /// Extra swings a round, when adrenaline is full.
    double haste = 0;
    /// Out of combat it waits this long, and then drains.
    Duration pause{};
    double drain_per_second = 0;
    /// Whether a pause in attacking and blocking drains it during a fight too.
    bool drains_in_fight = false;
};

struct AimModifier {
    double damage = 0;
    double hit = 0;
};

/// The directions of swings, and what each trades (M3 and K2).
struct AimRules {
    /// JSON: an object keyed by direction.
    EnumMap<Aim, AimModifier> modifiers;
    /// What an unaimed swing picks from. Not empty.
    std::vector<Aim> random;
    bool random_is_modified = false;
};

/// What a charged blow multiplies (M4).
struct ChargeRules {
    double damage = 1;
    double proc_chance = 1;
    double ep = 1;
};

/// Guards (M5) and wounded arms (M6). Costs are in swings' worth of EP.
struct GuardRules {
    double block_cost = 0;
    double holding_cost = 0;
    /// An NPC guarded against this many times running aims at an open zone.
    int npc_patience = 1;
    /// A wounded arm loses one swing in this many.
    int wounded_arm_loses = 1;
};

/// Wind-ups (M8), and how fast each kind of hit fills poise (M9).
struct TelegraphRules {
    /// Below this level, an NPC winds up for at least `novice_rounds`.
    int novice_level = 0;
    int novice_rounds = 1;
    Duration open{};
    Duration perfect_window{};
    double perfect_open = 1;
    double poise_spell = 0;
    double poise_fist = 0;
    double poise_skill = 0;
    double poise_two_handed = 1;
};

struct RuleSet {
    HitRules hit;
    DamageRules damage;
    CriticalRules critical;
    BlockRules block;
    DefenceRules defence;
    ArmourRules armour;
    EnduranceRules endurance;
    AdrenalineRules adrenaline;
    AimRules aim;
    ChargeRules charge;
    GuardRules guard;
    TelegraphRules telegraph;
};

} // namespace ninefold::rules

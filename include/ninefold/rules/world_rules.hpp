#pragma once

#include "ninefold/core/time.hpp"
#include "ninefold/rules/curve.hpp"
#include "ninefold/rules/stats.hpp"

// The figures that are the same in every area. JSON follows the pattern of rule_set.hpp.

namespace ninefold::rules {

struct TimingRules {
    Duration round{};
    /// L2: how long apart two enemies must be to forget each other.
    Duration grudge{};
    Duration dress{};
    Duration recall{};
    Duration hide{};
    /// How long an NPC's corpse, or an item on the ground, lasts.
    Duration corpse{};
    Duration litter{};
    /// The wait before an NPC near a player wanders or shows an idle line. It doubles each time,
    /// up to `longest_idle`, for as long as the room has a player.
    Duration idle{30'000};
    Duration longest_idle{480'000};
    /// The usual wait between the moves of an NPC that roams, patrols or scavenges.
    Duration pace{};
};

/// The game's own day, of 24 hours.
struct ClockRules {
    Duration hour{1};
    /// The hour of a new game's first day.
    int starts = 0;
    int dawn = 0;
    int dusk = 0;
};

struct PickingRules {
    Duration takes{};
    /// By the picker's level less the lock's.
    Curve chance;
};

struct StatRules {
    int base = 0;
    int cap = 0;
    /// One percent more health, or SP, for each step of Constitution, or of the class's SP stat.
    StatStep health;
    StatStep sp;
    /// One percent off ability cooldowns for each step of Speed.
    StatStep cooldown;
};

/// Recovery (W1). Rates are the percent of each maximum regained a second, out of combat.
struct RecoveryRules {
    Curve max_ep;
    double standing = 0;
    double sitting = 0;
    double resting = 0;
    double sleeping = 0;
    /// The percent of maximum SP regained in each round of a fight.
    double sp_in_fight = 0;
};

/// Levels (W3), style ranks (S1) and weapon skills (K1).
struct ProgressRules {
    int max_level = 1;
    /// The experience that it takes to leave each level.
    Curve to_next_level;
    /// Percent of a kill's experience, by the victim's level less the killer's.
    Curve level_gap;
    /// Percent added to a kill's experience for each sharer after the first.
    double party_bonus = 0;
    int stat_points = 0;
    int ranks = 1;
    /// The practice that it takes to reach each rank. A round of use gives one.
    Curve practice_for_rank;
    /// The highest rank that opponents who give no reward can teach.
    int dummy_rank = 1;
    /// What one swing adds to weapon skill, or one swing faced to Dodging, by the present skill.
    Curve skill_gain;
    double max_skill = 0;
    /// How many levels below its own a quest is offered.
    int quest_lead = 3;
    /// From this level, fights no longer say what to type unless the player asks (M8).
    int hints_until_level = 10;
    /// Opens every style to every class from level 1 (S2).
    bool all_styles_open = false;
    /// What it costs to trade one talent for another, by the player's level.
    Curve talent_price;
    /// How many levels above its own a bounty is still offered.
    int bounty_span = 10;
};

/// What death costs a player (W4).
struct DeathRules {
    int free_up_to_level = 0;
    double experience_lost = 0;
    double condition_lost = 0;
    Duration corpse_owned{};
    /// How long a player's corpse lasts in all.
    Duration corpse{};
    /// The percent of each vital that a player wakes with.
    double wakes_with = 0;
};

/// W7: a normal NPC by level, which its tier then scales.
struct NpcRules {
    Curve health;
    Curve damage_low;
    Curve damage_high;
    Curve experience;
    Curve coins;
    Curve weapon_skill;
    Curve dodging;
};

/// Wear, and merchants' prices and services (W5).
struct GearRules {
    /// Points of condition lost by a weapon when it hits, and by a worn piece when it is hit.
    double weapon_wear = 0;
    double armour_wear = 0;
    /// What a merchant pays, and asks for a full repair, as a percent of an item's value.
    double resale = 0;
    double repair = 0;
    /// Percent off a merchant's prices for a customer in social attire.
    double attire_discount = 0;
    /// By the item's level.
    Curve edge_damage;
    Curve spike_damage;
    int edge_hits = 0;
    /// By the item's level.
    Curve sharpen_price;
    Curve spike_price;
    int runes_per_item = 0;
    int carried_items = 0;
    int ground_items = 500;
    int rings = 1;
    /// What `sacrifice` pays for an NPC's corpse.
    int sacrifice_coins = 0;
};

/// The limits on parties and followers (W6).
struct AllyRules {
    int party_size = 0;
    int pets = 0;
    int minions = 0;
    /// In place of `minions`, for a summoner that is an NPC.
    int npc_minions = 6;
    int heroes = 0;
    int companions = 0;
    /// The chance to tame, by the beast's level less the tamer's.
    Curve tame_chance;
    /// The EP that a step costs on foot. No one is too tired to walk.
    double step_ep = 0;
};

/// What keeps triggers from running, or filling the world, without end.
struct TriggerLimits {
    /// How many triggers or routines may set one another off in a row.
    int depth = 32;
    /// How many actions one trigger, with all that it sets off, may take.
    int actions = 2000;
    int room_npcs = 50;
    /// How many lists may be in a `wait` at once.
    int waiting = 100'000;
};

/// What an NPC's health and damage are multiplied by.
struct Growth {
    Curve health{{{1, 1}}};
    Curve damage{{{1, 1}}};

    bool operator==(const Growth&) const = default;
};

/// Fighting an NPC again, at the party's level and in rising grades.
struct RematchRules {
    int grades = 10;
    /// By grade.
    Growth growth;
    /// Multiplies the NPC's experience and coins, by grade.
    Curve reward{{{1, 1}}};
    /// What calling one costs, by the level that it is fought at.
    Curve price;
    /// How many places each NPC's ranking has.
    int places = 10;
};

struct WorldRules {
    TimingRules timing;
    ClockRules clock;
    PickingRules picking;
    StatRules stats;
    RecoveryRules recovery;
    ProgressRules progress;
    DeathRules death;
    NpcRules npcs;
    GearRules gear;
    AllyRules allies;
    TriggerLimits triggers;
    RematchRules rematches;
};

} // namespace ninefold::rules

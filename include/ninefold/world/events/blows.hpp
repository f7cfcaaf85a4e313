#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/text/template.hpp"
#include "ninefold/world/fight.hpp"
#include "ninefold/world/figures.hpp"

// Harm and healing, with the figures behind them.

namespace ninefold::world {

enum class SwingKind {
    MainHand,
    OffHand,
    Charged,
    Flurry,
    /// From an ability, or from adrenaline (K4).
    Extra,
    /// From a proc.
    FollowUp,
    Riposte,
    /// R6.
    Counter,
};

/// A blocked or guarded swing prints nothing in place: a `Defended` follows in phase 7.
enum class SwingResult { Missed, Blocked, Guarded, Hit };

struct Swing {
    CharacterHandle attacker;
    CharacterHandle defender;
    int attacker_level = 0;
    int defender_level = 0;
    SwingKind kind = SwingKind::MainHand;
    /// Empty for fists, and for an NPC, whose kind has its verb.
    Id<content::ItemKind> weapon;
    Id<content::DamageType> type;
    /// Empty when the direction could make no difference.
    std::optional<rules::Aim> aim;
    bool aimed = false;
    int ep = 0;
    SwingResult result = SwingResult::Missed;
    HitFigures hit;
    // The rest is filled in for a hit, and `defence.block_chance` for a block.
    rules::DamageRoll roll;
    rules::BlowBonuses bonuses;
    /// The roll taken through its bonuses.
    double finished = 0;
    CriticalFigures critical;
    /// What met the defences: `finished`, or the critical that replaced it.
    double blow = 0;
    DefenceFigures defence;
    /// Never clipped to the health left.
    int damage = 0;

    NINEFOLD_FIELDS(attacker, defender, attacker_level, defender_level, kind, weapon, type, aim,
                    aimed, ep, result, hit, roll, bonuses, finished, critical, blow, defence,
                    damage)
};

/// Damage from an ability, a proc or spikes.
struct Strike {
    CharacterHandle attacker;
    CharacterHandle defender;
    int attacker_level = 0;
    int defender_level = 0;
    /// Empty for a proc.
    Id<content::Ability> ability;
    /// The hit text, or null for the general one.
    const text::Template* line = nullptr;
    Id<content::DamageType> type;
    rules::DamageRoll roll;
    CriticalFigures critical;
    /// From the ability's stat and from effects, then from an NPC's tier, then C8.
    double bonus_percent = 0;
    double tier_factor = 1;
    double special_factor = 1;
    double blow = 0;
    DefenceFigures defence;
    int damage = 0;

    NINEFOLD_SOME_FIELDS(attacker, defender, attacker_level, defender_level, ability, type, roll,
                         critical, bonus_percent, tier_factor, special_factor, blow, defence,
                         damage)
};

struct Healing {
    CharacterHandle healer;
    CharacterHandle patient;
    /// The heal's text, or null for the general one.
    const text::Template* line = nullptr;
    bool critical = false;
    int amount = 0;
};

/// A flurry has been set off (C9). Its line takes the critical's star, and its swings follow.
struct FlurryBegan {
    CharacterHandle attacker;
    CharacterHandle defender;
    /// Null for the general one.
    const text::Template* line = nullptr;
    bool critical = false;
    int swings = 0;
};

/// A blow was blocked, avoided or warded. It comes in phase 7, with the defender as `{actor}`.
struct Defended {
    enum class Kind { Block, PartialBlock, Guard, Avoidance, Ward };
    Kind kind = Kind::Block;
    CharacterHandle defender;
    CharacterHandle attacker;
    /// An avoidance's or a ward's text; otherwise null.
    const text::Template* line = nullptr;
    Id<content::Avoidance> avoidance;
    std::optional<rules::Zone> zone;
    /// The damage that it stopped; 0 for a whole block or guard, which stop it before it is rolled.
    int stopped = 0;
};

/// An effect harmed or healed its bearer in phase 8. The source may be elsewhere, or gone. With no
/// effect, it was an action that no one else did, such as a trap's.
struct Ticked {
    CharacterHandle bearer;
    CharacterHandle source;
    Id<content::Effect> effect;
    bool heals = false;
    int amount = 0;
};

} // namespace ninefold::world

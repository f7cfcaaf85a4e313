#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/rules/damage.hpp"
#include "ninefold/rules/defence.hpp"
#include "ninefold/rules/hit.hpp"

#include <array>
#include <optional>

// The sums behind a blow, recorded as it is worked out, so that `explain` recomputes nothing.
// They hold no pointers, and may be kept. Chances are percent; a roll succeeds when it is under.

namespace ninefold::world {

struct EffectPoints {
    Id<content::Effect> effect;
    double points = 0;

    NINEFOLD_FIELDS(effect, points)
};

/// Part H.
struct HitFigures {
    /// H1. When it missed, the rest was worked out but `roll` was not made.
    double flat_miss_chance = 0;
    bool flat_missed = false;
    /// Set under K1, in place of the level gap.
    std::optional<rules::SkillContest> contest;
    /// H2 or K1, held to its limits.
    double base = 0;
    /// H3: the first few effects that moved it, and then everything else, such as runes.
    std::array<EffectPoints, 4> effects{};
    double other_points = 0;
    double aim_points = 0;
    bool blinded = false;
    double chance = 0;
    double roll = 0;

    NINEFOLD_FIELDS(flat_miss_chance, flat_missed, contest, base, effects, other_points, aim_points,
                    blinded, chance, roll)
};

struct CriticalFigures {
    double chance = 0;
    bool happened = false;
    /// C2: the most that the attack could have done; and C3's percent of that.
    double ceiling = 0;
    double share = 100;

    NINEFOLD_FIELDS(chance, happened, ceiling, share)
};

/// One of part G's layers. Its `percent` is what it took off: 0 if it did nothing, and negative
/// if it added. `left` is the damage after it.
struct Layer {
    double percent = 0;
    double left = 0;

    NINEFOLD_FIELDS(percent, left)
};

/// Part G, in order.
struct DefenceFigures {
    /// G1 or K3; 0 with no roll.
    double block_chance = 0;
    Layer level_gap;
    /// The defender's style, and effects such as Open.
    Layer damage_taken;
    Layer resistance;
    /// The avoidance that fired, or else the last one tried, with `avoided.percent` at 0.
    Id<content::Avoidance> avoidance;
    double avoid_chance = 0;
    Layer avoided;
    Id<content::Effect> ward;
    Layer warded;
    Layer aura;
    /// Worn and flat points for a player; 0 for an NPC, whose tier gives the percent.
    rules::ArmourPoints armour_points;
    /// What an NPC's struck zone added to its tier's percent.
    double zone_points = 0;
    double sundered = 0;
    /// K3: what stopped `armour.percent` in place of the armour.
    enum class Cover { Armour, ShieldBlock, ShieldCover } cover = Cover::Armour;
    Layer armour;

    NINEFOLD_FIELDS(block_chance, level_gap, damage_taken, resistance, avoidance, avoid_chance,
                    avoided, ward, warded, aura, armour_points, zone_points, sundered, cover,
                    armour)
};

} // namespace ninefold::world

#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/rules/stats.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// Someone as a scenario or a walkthrough describes them.

namespace ninefold::content {

/// A weapon with no procs and no wounds, or a shield with no rating.
struct PlainItem {
    /// Empty for a shield.
    Id<WeaponKind> kind;
    int weapon_class = 1;
    /// By default 1, and 2 for a weapon that shoots.
    std::optional<int> hands;
};

using Held = std::variant<Id<ItemKind>, PlainItem>;

/// The best that a class may have at a level.
enum class BestKit { Best };
constexpr auto enum_names(BestKit /*tag*/) {
    return spelled("kit");
}

/// A number is worn points.
using Armour = std::variant<double, BestKit>;

/// `abilities` is `skilled` less all manoeuvres, and `reflex` adds back only `dodge`.
enum class Plays { Idle, Abilities, Reflex, Skilled };
constexpr auto enum_names(Plays /*tag*/) {
    return spelled("idle", "abilities", "reflex", "skilled");
}

/// K1's inputs, which default to an NPC's of the same level.
struct Skills {
    std::optional<double> weapon;
    std::optional<double> dodging;
};

/// A player has a class, an NPC from the data has `npc`, and a plain NPC has neither.
struct Fighter {
    std::string name;
    Id<Class> character_class;
    Id<NpcKind> npc;
    Id<Tier> tier;
    std::optional<int> level;
    EnumMap<rules::Stat, std::optional<int>> stats;
    std::vector<Id<Effect>> effects;
    std::vector<std::string> opening;
    std::vector<std::string> every_round;

    // The rest is for players. What is left out is neutral.
    Id<Race> race;
    Id<Style> style;
    int rank = 1;
    std::optional<Held> main;
    std::optional<Held> off;
    std::optional<Armour> armour;
    std::optional<BestKit> gear;
    Skills skills;
    Plays plays = Plays::Idle;
    /// The percent of the moments that call for a manoeuvre which it misses.
    double slips = 0;
    std::vector<Id<Talent>> talents;
    Id<NpcKind> hero;
};

class Fields;

void describe(Fields& f, Fighter& fighter);

} // namespace ninefold::content

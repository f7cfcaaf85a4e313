#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/report.hpp"

#include <variant>

namespace ninefold::sim {

/// A weapon with no procs and no wounds, or a shield with no rating.
struct PlainItem {
    /// Empty for a shield.
    Id<content::WeaponKind> kind;
    int weapon_class = 1;
    /// By default 1, and 2 for a weapon that shoots.
    std::optional<int> hands;
};

using Held = std::variant<Id<content::ItemKind>, PlainItem>;

/// The best that a class may have at a level.
enum class Kit { Best };
constexpr auto enum_names(Kit /*tag*/) {
    return spelled("kit");
}

/// A number is worn points.
using Armour = std::variant<double, Kit>;

/// `abilities` is `skilled` less all manoeuvres.
enum class Plays { Idle, Abilities, Skilled };
constexpr auto enum_names(Plays /*tag*/) {
    return spelled("idle", "abilities", "skilled");
}

/// K1's inputs, which default to an NPC's of the same level.
struct Skills {
    std::optional<double> weapon;
    std::optional<double> dodging;
};

/// A player has a class, an NPC from the data has `npc`, and a plain NPC has neither.
struct Fighter {
    std::string name;
    Id<content::Class> character_class;
    Id<content::NpcKind> npc;
    Id<content::Tier> tier;
    std::optional<int> level;
    EnumMap<rules::Stat, std::optional<int>> stats;
    std::vector<Id<content::Effect>> effects;
    std::vector<std::string> opening;
    std::vector<std::string> every_round;

    // The rest is for players. What is left out is neutral.
    Id<content::Race> race;
    Id<content::Style> style;
    int rank = 1;
    std::optional<Held> main;
    std::optional<Held> off;
    std::optional<Armour> armour;
    std::optional<Kit> gear;
    Skills skills;
    Plays plays = Plays::Idle;
};

struct Scenario {
    std::uint64_t seed = 1;
    /// Empty for the game's default.
    Id<content::Rules> rules;
    int fights = 1000;
    /// In place of `fights`: one fight of this many rounds, in which no one falls or tires.
    std::optional<int> rounds;
    /// Two, neither of them empty.
    std::vector<std::vector<Fighter>> sides;
};

/// What scenarios point to with `$schema`, within the data folder.
inline constexpr std::string_view scenario_schema_file = "schemas/scenario.schema.json";

/// The contents of `scenario_schema_file`.
[[nodiscard]] std::string scenario_schema();

/// Reports every fault as loading data would, and gives nothing if any is an error.
std::optional<Scenario> read_scenario(const content::Source& source,
                                      const content::Catalogue& catalogue, content::Report& report);

} // namespace ninefold::sim

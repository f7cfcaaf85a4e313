#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/report.hpp"

#include <variant>

namespace ninefold::sim {

using content::Armour;
using content::Fighter;
using content::Held;
using content::PlainItem;
using content::Plays;

struct Scenario {
    std::uint64_t seed = 1;
    /// Empty for the game's default.
    Id<content::Rules> rules;
    /// Empty for a bare ring.
    Id<content::RoomPlan> room;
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

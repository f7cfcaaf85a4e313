#include "ninefold/sim/scenario.hpp"

#include "scenario_checks.hpp"

#include "ninefold/content/codecs.hpp"
#include "ninefold/content/load.hpp"
#include "ninefold/content/schema.hpp"

namespace ninefold::sim {
namespace {

constexpr content::Range repetitions{1, 100'000'000};
constexpr std::size_t largest_side = 50;

} // namespace

void describe(content::Fields& f, Scenario& scenario) {
    std::string unused;
    int format = content::data_format;
    f.type("scenario", "Fights for `ninefold sim` to run.");
    f.optional("$schema", unused, "The schema, for editors.");
    f.optional("format", format, "The version of this file's format.", {1, content::data_format});
    f.optional("description", content::Prose{unused}, "A note for whoever reads the file.");
    f.optional("seed", scenario.seed, "The same seed gives the same results.");
    f.optional("rules", scenario.rules, "The rule set; by default, the game's.");
    f.optional("room", scenario.room,
               "The room to fight in, with its items, its triggers and its area's rules, but none "
               "of its NPCs.");
    f.optional("fights", scenario.fights, "How many fights to run.", repetitions);
    f.optional("rounds", scenario.rounds,
               "In place of `fights`: one fight of this many rounds, with vitals refilled after "
               "each.",
               repetitions);
    f.required("sides", scenario.sides, "Two lists of fighters.");
    f.check(!f.given("fights") || !scenario.rounds, "rounds",
            R"(a scenario has "fights" or "rounds", not both)");
    f.check(!f.given("room") || !f.given("rules"), "rules",
            R"(a scenario has "room" or "rules", not both: a room has its area's rules)");
    f.check(scenario.sides.size() == 2, "sides", "a scenario needs exactly two sides");
    for (const std::vector<Fighter>& side : scenario.sides) {
        f.check(!side.empty() && side.size() <= largest_side, "sides",
                "each side needs from 1 to " + std::to_string(largest_side) + " fighters");
    }
}

std::string scenario_schema() {
    content::TypeShapes shapes;
    return content::json_schema(content::shape_of<Scenario>(shapes));
}

std::optional<Scenario> read_scenario(const content::Source& source,
                                      const content::Catalogue& catalogue,
                                      content::Report& report) try {
    const std::optional<content::Value> root = content::parse_json(source, report);
    if (!root) {
        return std::nullopt;
    }
    const content::Names names{catalogue};
    content::Reader reader{report, names};
    auto scenario = content::read_afresh<Scenario>(reader, *root);
    check_fighters(scenario, *root, catalogue, reader);
    return report.errors() == 0 ? std::optional{std::move(scenario)} : std::nullopt;
} catch (const content::TooLarge& fault) {
    report.stopped_by(fault);
    return std::nullopt;
}

} // namespace ninefold::sim

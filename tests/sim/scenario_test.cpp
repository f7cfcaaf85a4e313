#include "sim/simulation.hpp"
#include "support/paths.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace ninefold::testing {
namespace {

std::string whole_file(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    return text.str();
}

} // namespace

TEST_CASE("a faulty fighter gets one message, which names the cause and its line", "[sim]") {
    const auto [fields, complaint] = GENERATE(table<std::string, std::string>({
        {R"("class": "warior", "level": 5)", R"(did you mean "warrior")"},
        {R"("class": "mage", "levle": 5)", R"(unknown key "levle")"},
        {R"("class": "mage")", R"(needs a "level")"},
        {R"("class": "mage", "level": "5")", "a number in quotes"},
        {R"("class": "mage", "level": 0)", "at least 1"},
        {R"("class": "mage", "level": 101)", "at most 100"},
        {R"("class": "mage", "level": 5, "rank": 16)", "at most 15"},
        {R"("class": "mage", "level": 5, "stats": {"luck": 51})", "at most 50"},
        {R"("class": "mage", "level": 5, "skills": {"weapon": 101})", "at most 100"},
        {R"("class": "mage", "level": 5, "main": {"kind": "sword", "class": 11})", "at most 10"},
        {R"("class": "mage", "level": 5, "main": {"kind": "spoon"})", R"(no weapon kind "spoon")"},
        {R"("class": "mage", "level": 5, "main": {"kind": "sword", "hands": 3})", "from 1 to 2"},
        {R"("class": "mage", "level": 5, "main": {"kind": "shield"})", "main hand holds a weapon"},
        {R"("class": "mage", "level": 5, "main": "helm")", "main hand holds a weapon"},
        {R"("class": "mage", "level": 5, "off": "maul")", "one-handed weapon"},
        {R"("class": "mage", "level": 5, "main": {"kind": "bow"}, "off": "shield")", "both hands"},
        {R"("class": "mage", "level": 5, "armour": -1)", "at least 0"},
        {R"("class": "mage", "level": 5, "armour": "kit")", "no armour kit"},
        {R"("class": "mage", "level": 5, "opening": ["chrage"])", R"(did you mean "charge")"},
        {R"("class": "mage", "level": 5, "opening": ["aim dwon"])", "up-right"},
        {R"("class": "mage", "level": 5, "opening": "charge")", "a list"},
        {R"("class": "mage", "level": 5, "npc": "rat")", "not both"},
        {R"("class": "mage", "level": 5, "tier": "boss")", "for a plain NPC"},
        {R"("npc": "rat", "style": "normal")", "for a player"},
        {R"("npc": "rat", "plays": "skilled")", "for a player"},
        {R"("npc": "rat", "opening": ["flee"])", "can only aim"},
        {R"("npc": "priest")", "protected"},
    }));
    const std::string faults = faults_in(scenario_of("", "{" + fields + "}", R"({"npc": "rat"})"));
    CAPTURE(faults);
    CHECK_THAT(faults, Catch::StartsWith("test.json:2:") && Catch::Contains(complaint));
    CHECK(std::ranges::count(faults, '\n') == 1);
}

TEST_CASE("a class with no armour to wear takes the rest of its kit", "[sim]") {
    const Data data =
        frozen_data_with(R"({"classes": [{"id": "monk", "extends": "commoner", "armour": []}]})");
    const auto scenario = [](const std::string& fields) {
        return scenario_of("", R"({"level": 5, )" + fields + "}", R"({"npc": "rat"})");
    };
    CHECK(faults_in(scenario(R"("class": "monk", "gear": "kit")"), data).empty());
    CHECK(faults_in(scenario(R"("class": "monk", "armour": "kit")"), data).empty());
    // A mage may wear light armour, but this data has no kit of it.
    CHECK_THAT(faults_in(scenario(R"("class": "mage", "gear": "kit")"), data),
               Catch::Contains("warning: the data has no armour kit"));

    const sim::Bout bout = bout_of(scenario(R"("class": "monk", "gear": "kit")"), data);
    CHECK_FALSE(bout.entrants[0].equipment[content::Slot::Body]);
    CHECK(bout.entrants[0].stats[rules::Stat::Strength] ==
          10 + 4 * data->game.figures.progress.stat_points);
}

TEST_CASE("a scenario of the wrong shape is refused", "[sim]") {
    const std::string_view rat = R"({"npc": "rat"})";
    CHECK_THAT(faults_in("[]"), Catch::Contains("must be an object"));
    CHECK_THAT(faults_in("{}"), Catch::Contains(R"(missing key "sides")"));
    CHECK_THAT(faults_in(R"({"sides": [[{"npc": "rat"}]]})"), Catch::Contains("two sides"));
    CHECK_THAT(faults_in(R"({"sides": [3, [4]]})"), Catch::Contains("must be a list"));
    CHECK_THAT(faults_in(scenario_of("", "", rat)), Catch::Contains("from 1 to 50 fighters"));
    CHECK_THAT(faults_in(scenario_of(R"("fights": 0)", rat, rat)), Catch::Contains("from 1 to"));
    CHECK_THAT(faults_in(scenario_of(R"("fights": 1, "rounds": 1)", rat, rat)),
               Catch::Contains("not both"));
    CHECK_THAT(faults_in(scenario_of(R"("rules": "chess")", rat, rat)),
               Catch::Contains("no rule set"));
}

TEST_CASE("every shipped scenario reads cleanly, and its schema is up to date", "[sim][shipped]") {
    int scenarios = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{checkout_path("data/scenarios")}) {
        if (file.path().extension() == ".json") {
            ++scenarios;
            CAPTURE(file.path());
            CHECK(faults_in(whole_file(file), shipped_data()).empty());
        }
    }
    CHECK(scenarios > 0);
    INFO("run: scripts/run schema");
    CHECK((whole_file(std::filesystem::path{checkout_path("data")} / sim::scenario_schema_file) ==
           sim::scenario_schema()));
}

} // namespace ninefold::testing

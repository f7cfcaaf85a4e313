// `reflex`, `slips`, `room`, `hero` and `talents` in a scenario.

#include "simulation.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace ninefold::testing {
namespace {

Data with_a_painful_field() {
    return frozen_data_with(R"({"area": "arena",
        "rooms": [{"id": "field", "triggers": [{"on": ["round"], "when": {"items_here": {"pebble": 1}, "npcs_here": {"rat": 0}},
                   "actions": [{"do": "damage", "amount": 7}]}]}]})");
}

TEST_CASE("a scenario in a room has its items and triggers, and none of its NPCs", "[sim]") {
    const auto results =
        simulated(scenario_of(R"("rounds": 10, "room": "arena:field")",
                              R"({"class": "warrior", "level": 20})", R"({"npc": "post"})"),
                  with_a_painful_field());
    CHECK(results["fighters"][0]["damage_taken"] == 70);
}

TEST_CASE("a scenario's hero fights for its owner", "[sim][W6]") {
    const auto results = simulated(
        scenario_of(R"("rounds": 10)", R"({"class": "warrior", "level": 20, "hero": "champion"})",
                    R"({"npc": "post"})"));
    CHECK(results["fighters"][0]["damage"]["retinue"] > 0);
}

TEST_CASE("slips miss their share of wind-ups, and reflex pays a round's swings for each dodge",
          "[sim][M8]") {
    const Data data = shipped_data();
    const auto against_miller = [&](const std::string& plays) {
        return simulated(scenario_of(R"("rounds": 1500)",
                                     R"({"class": "ranger", "level": 1, )" + plays + "}",
                                     R"({"npc": "millford:miller"})"),
                         data)["fighters"];
    };
    const auto landed = [](const nlohmann::json& fighters) {
        return fighters[1]["damage"]["abilities"].get<double>() /
               fighters[1]["abilities"]["millford:millstone"].get<double>();
    };
    const auto standing_still = against_miller(R"("plays": "abilities")");
    CHECK(landed(against_miller(R"("plays": "skilled")")) == 0);
    CHECK(landed(against_miller(R"("plays": "skilled", "slips": 40)")) / landed(standing_still) ==
          Approx(0.4).margin(0.1));
    const auto reflex = against_miller(R"("plays": "reflex")");
    CHECK(landed(reflex) == 0);
    CHECK(reflex[0]["swings"] < standing_still[0]["swings"]);
}

TEST_CASE("a scenario's keys are refused where they make no sense", "[sim]") {
    const auto [settings, player, fault] = GENERATE(table<std::string, std::string, std::string>(
        {{R"("room": "millford:shrine")", R"("plays": "idle")", "this room forbids violence"},
         {R"("room": "millford:yard", "rules": "classic")", R"("plays": "idle")", "not both"},
         {R"("seed": 1)", R"("plays": "reflex", "slips": 5)", R"(whose "plays" is "skilled")"},
         {R"("seed": 1)", R"("talents": ["thick-skull"])", "by this level"},
         {R"("seed": 1)", R"("talents": ["short-fuse", "shield-rim"])", "a different choice"}}));
    CHECK_THAT(
        faults_in(scenario_of(settings, R"({"class": "warrior", "level": 20, )" + player + "}",
                              R"({"level": 1})"),
                  shipped_data()),
        Catch::Contains(fault));
}

} // namespace
} // namespace ninefold::testing

#include "sim/simulation.hpp"
#include "support/in_order.hpp"

#include "ninefold/sim/results.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <cmath>

namespace ninefold::testing {
namespace {

constexpr std::string_view swordsman =
    R"({"name": "Ann", "class": "commoner", "level": 10, "main": "masterwork"})";

/// A class with plays and a kit, and NPCs to try them on.
Data data_with_plays() {
    return frozen_data_with(R"({
      "playbooks": [{"id": "footwork", "plays": [
        {"when": {"is": ["in_danger"]}, "type": "dodge"},
        {"when": {"is": ["charged_at"]}, "type": "guard {incoming}", "last": true},
        {"when": {"is": ["guarding"]}, "type": "guard off"},
        {"when": {"target_is": ["guarding"]}, "type": "aim {opening}"}]}],
      "classes": [{"id": "veteran", "extends": "commoner", "armour": ["light", "medium"],
                   "training": ["strength", "strength", "agility"], "kit": {"main": "blade"},
                   "playbooks": ["footwork"], "plays": [{"use": "smite"}, {"use": "kick"}]}],
      "lines": [{"id": "blade", "name": "a {grade} blade", "weapon": {"kind": "sword", "class": 3},
                 "grades": {"1": "dull", "10": "keen", "20": "bright"}}],
      "kits": [
        {"id": "hide", "category": "medium", "stops": 40, "grades": {"1": "old", "10": "new", "20": "fine"},
         "pieces": [{"slot": "body", "name": "a {grade} coat", "share": 1}]},
        {"id": "steel", "extends": "hide", "category": "heavy", "stops": 44},
        {"id": "felt", "extends": "hide", "category": "light", "stops": 36}],
      "npcs": [
        {"id": "charger", "extends": "troll", "level": 10, "tactics": [{"charge": "down"}]},
        {"id": "turtle", "extends": "troll", "level": 10, "tactics": [{"guard": "left"}]},
        {"id": "coward", "extends": "troll", "tactics": [{"flee": true}]}]
    })");
}

std::string veteran(std::string_view plays) {
    return R"({"class": "veteran", "level": 12, "gear": "kit", "plays": ")" + std::string{plays} +
           R"("})";
}

} // namespace

TEST_CASE("one scenario and seed give the same bytes on any number of threads", "[sim]") {
    const auto results = [](std::string_view settings, int threads) {
        const sim::Bout bout = bout_of(scenario_of(settings, swordsman, R"({"npc": "ogre"})"));
        return sim::results_as_json(bout, sim::run(bout, {threads}));
    };
    const std::string first = results(R"("seed": 7, "fights": 450)", 1);
    CHECK(first == results(R"("seed": 7, "fights": 450)", 3));
    CHECK(first != results(R"("seed": 8, "fights": 450)", 1));
}

TEST_CASE("the side that joins first alternates from fight to fight", "[sim]") {
    // Everyone always hits, and one hit is enough.
    const Data data = frozen_data_with(R"({
      "rule_sets": [{"id": "classic", "hit": {"flat_miss": 0, "base": 100, "ceiling": 100,
                                              "rarely_missing_ceiling": 100}}],
      "classes": [{"id": "frail", "extends": "commoner", "health": 1}]})");
    const std::string_view frail = R"({"class": "frail", "level": 1})";
    CHECK(simulated(scenario_of(R"("fights": 1)", frail, frail), data)["wins"] ==
          nlohmann::json{1, 0});
    CHECK(simulated(scenario_of(R"("fights": 10)", frail, frail), data)["wins"] ==
          nlohmann::json{5, 5});
}

TEST_CASE("a side begins on the other's first fighter, and goes on to the rest", "[sim]") {
    const auto opening =
        simulated(scenario_of(R"("rounds": 20)", R"({"npc": "ogre"}, {"npc": "ogre"})",
                              R"({"npc": "ogre"}, {"npc": "ogre"})"))["fighters"];
    CHECK(opening[0]["damage_taken"] > 0);
    CHECK(opening[1]["damage_taken"] == 0);
    CHECK(opening[2]["damage_taken"] > 0);
    CHECK(opening[3]["damage_taken"] == 0);

    const auto whole = simulated(scenario_of(R"("fights": 6)", swordsman,
                                             R"({"npc": "rat"}, {"level": 3, "tier": "tough"})"));
    CHECK(whole["wins"] == nlohmann::json{6, 0});
    CHECK(whole["fighters"][1]["falls"] == 6);
    CHECK(whole["fighters"][2]["health_lost"] == 100);
}

TEST_CASE("to flee is to lose, and 500 rounds is a draw", "[sim][L1]") {
    const auto coward = simulated(scenario_of(R"("fights": 4)", swordsman, R"({"npc": "coward"})"),
                                  data_with_plays());
    CHECK(coward["wins"] == nlohmann::json{4, 0});
    CHECK(coward["fighters"][1]["flights"] == 4);

    const auto runner = simulated(
        scenario_of(R"("fights": 4)", R"({"class": "mage", "level": 9, "opening": ["flee"]})",
                    R"({"npc": "rat"})"));
    CHECK(runner["wins"] == nlohmann::json{0, 4});

    const auto endless = simulated(scenario_of(R"("fights": 2)", swordsman, R"({"npc": "dummy"})"));
    CHECK(endless["draws"] == 2);
    CHECK(endless["rounds"] == 1000);
}

TEST_CASE("in a drill no one falls, flees or learns, and damage is not clipped", "[sim]") {
    const auto rat = simulated(scenario_of(R"("rounds": 600)", swordsman, R"({"npc": "rat"})"));
    CHECK(rat["fights"] == 1);
    CHECK(rat["rounds"] == 600);
    CHECK(rat["fighters"][0]["swing_damage"]["max"] == 50);
    CHECK(rat["fighters"][1]["swings"] == 600);

    CHECK(simulated(scenario_of(R"("rounds": 20)", swordsman, R"({"npc": "coward"})"),
                    data_with_plays())["rounds"] == 20);
}

TEST_CASE("a scenario's effects last the whole fight", "[sim]") {
    const auto fighters = simulated(scenario_of(
        R"("rounds": 50)",
        R"({"class": "commoner", "level": 10, "main": "masterwork", "effects": ["poison"]})",
        R"({"level": 10, "effects": ["petrify"]})"))["fighters"];
    CHECK(fighters[1]["swings"] == 0);
    CHECK(fighters[0]["damage_taken"] >= 50);
}

TEST_CASE("lines are typed before the first round, or before every round", "[sim][M4][M5]") {
    const auto charging = simulated(scenario_of(
        R"("rounds": 40)", R"({"class": "mage", "level": 1, "every_round": ["charge"]})",
        R"({"npc": "post"})"));
    CHECK(charging["fighters"][0]["swings"] == 20);

    const auto guarded = simulated(
        scenario_of(R"("rounds": 40)", R"({"class": "mage", "level": 1, "opening": ["aim left"]})",
                    R"({"level": 1, "opening": ["guard left"]})"));
    CHECK(guarded["fighters"][0]["hits"] == 0);
    CHECK(guarded["fighters"][1]["defences"]["block"] > 0);
}

TEST_CASE("a player has no racial bonus unless the scenario names a race", "[sim]") {
    const Data data =
        frozen_data_with(R"({"races": [{"id": "human", "modifiers": {"flat_damage": 10}}]})");
    const auto hardest = [&](std::string_view fighter) {
        return simulated(scenario_of(R"("rounds": 200)", fighter, R"({"npc": "post"})"),
                         data)["fighters"][0]["swing_damage"]["max"];
    };
    CHECK(hardest(R"({"class": "mage", "level": 1})") == 6);
    CHECK(hardest(R"({"class": "mage", "level": 1, "race": "human"})") == 16);
}

TEST_CASE("a kit is the best that the class may have, and named stats override it", "[sim]") {
    const sim::Bout bout = bout_of(
        scenario_of("",
                    R"({"class": "veteran", "level": 13, "gear": "kit", "stats": {"agility": 30}})",
                    R"({"class": "veteran", "level": 100, "gear": "kit", "main": "bow"})"),
        data_with_plays());
    const auto held = [&](std::size_t fighter, content::Slot slot) {
        return bout.catalogue->spelling(bout.entrants[fighter].equipment[slot]);
    };
    CHECK(held(0, content::Slot::MainHand) == "blade-10");
    CHECK(held(0, content::Slot::Body) == "hide-10-body");
    CHECK(bout.entrants[0].stats[rules::Stat::Strength] == 10 + 8);
    CHECK(bout.entrants[0].stats[rules::Stat::Agility] == 30);
    CHECK(held(1, content::Slot::MainHand) == "bow");
    CHECK(bout.entrants[1].stats[rules::Stat::Strength] == 50);
}

TEST_CASE("a skilled player uses what it has learned, from the second round on", "[sim]") {
    const auto uses = [](std::string_view plays) {
        return simulated(scenario_of(R"("rounds": 10)", veteran(plays), R"({"npc": "post"})"),
                         data_with_plays())["fighters"][0]["abilities"];
    };
    CHECK(uses("skilled") == nlohmann::json{{"kick", 9}});
    CHECK(uses("abilities") == uses("skilled"));
    CHECK(uses("idle").empty());
}

TEST_CASE("only a skilled player dodges, guards and aims", "[sim][M3][M5][M8]") {
    const Data data = data_with_plays();
    const auto against = [&](std::string_view npc, std::string_view plays) {
        return simulated(scenario_of(R"("rounds": 30)", veteran(plays),
                                     R"({"npc": ")" + std::string{npc} + R"("})"),
                         data)["fighters"];
    };
    CHECK(against("giant", "skilled")[1]["damage"]["abilities"] == 0);
    CHECK(against("giant", "abilities")[1]["damage"]["abilities"] > 0);
    CHECK(against("charger", "skilled")[0]["guards"] > 8);
    CHECK(against("charger", "abilities")[0]["guards"] == 0);
    CHECK(against("turtle", "skilled")[1]["guards"] == 0);
    CHECK(against("turtle", "abilities")[1]["guards"] > 0);
}

TEST_CASE("a transcript is one fight as its first player sees and types it", "[sim]") {
    const Data data = data_with_plays();
    const auto transcript = [&](std::string_view first, std::string_view second) {
        return sim::transcript(bout_of(scenario_of("", first, second), data), false);
    };
    CHECK_THAT(transcript(veteran("skilled"), R"({"npc": "ogre"})").value_or(""),
               InOrder({"Health:", "> kick", "You kick the ogre", "Health:"}));
    CHECK_FALSE(transcript(R"({"npc": "rat"})", R"({"npc": "ogre"})"));
}

TEST_CASE("the table gives each rate with its confidence interval", "[sim]") {
    const sim::Bout bout = bout_of(scenario_of(R"("fights": 100)", swordsman, R"({"npc": "rat"})"));
    // Wilson's interval for 100 out of 100 starts at 100 / (100 + 1.96 * 1.96).
    CHECK_THAT(sim::results_as_table(bout, sim::run(bout)),
               InOrder({"100 fights", "Wins for Ann", "100.0% (96.3-100.0)", "Damage a hit"}));
}

TEST_CASE("a mean's interval is 1.96 standard errors either side", "[sim]") {
    sim::Sample sample;
    for (const int value : {2, 4, 4, 6}) {
        sample.add(value);
    }
    CHECK(sample.mean().value == 4);
    CHECK(sample.mean().high == Approx(4 + 1.96 * std::sqrt(8.0 / 3 / 4)));
    CHECK(sim::Sample{}.mean().value == 0);
}

} // namespace ninefold::testing

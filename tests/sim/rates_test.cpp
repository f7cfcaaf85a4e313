#include "sim/simulation.hpp"

#include <catch2/catch.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

// The simulator's rates against the figures that the rules give. Each runs on the frozen data and
// on the shipped data, since these figures are fixed in both.

namespace ninefold::testing {
namespace {

constexpr int drill_rounds = 4000;

/// The first fighter's swings at the second, and the second's defences against them.
struct Drill {
    Drill(const Data& data, std::string_view attacker, std::string_view defender,
          std::string_view rules = "classic") {
        const std::string settings =
            fmt::format(R"("rounds": {}, "rules": "{}")", drill_rounds, rules);
        const auto fighters =
            simulated(scenario_of(settings, attacker, defender), data)["fighters"];
        swinger = fighters[0];
        defences = fighters[1]["defences"];
    }

    int count(const char* key) const { return swinger.at(key); }
    double damage(const char* key) const { return swinger.at("swing_damage").at(key); }
    int defended(const char* key) const { return defences.at(key); }

    nlohmann::json swinger;
    nlohmann::json defences;
};

/// Within four standard errors, so that no other seed should fail either.
void check_rate(int count, int tries, double percent) {
    const double margin = 4 * std::sqrt(percent * (100 - percent) / tries);
    CHECK(100.0 * count / tries == Approx(percent).margin(margin));
}

std::string mage(int level, std::string_view more = "") {
    return fmt::format(R"({{"class": "mage", "level": {}{}{}}})", level, more.empty() ? "" : ", ",
                       more);
}

} // namespace

TEST_CASE("simulated swings land as often as the rules say", "[sim][H1][H2][H3][M3]") {
    const Data data = GENERATE(frozen_data(), shipped_data());
    const auto [extra, defender_level, percent] = GENERATE(table<std::string, int, double>({
        {R"("main": {"kind": "sword"})", 50, 85.5},
        {R"("main": {"kind": "sword", "hands": 2})", 50, 81},
        {R"("main": {"kind": "bow"})", 50, 81},
        {"", 60, 0.95 * 70},
        {R"("effects": ["blind"])", 50, 0.95 * 45},
        {R"("effects": ["deafen"], "opening": ["aim down"])", 50, 0.95 * 65},
    }));
    CAPTURE(extra);
    const Drill drill{data, mage(50, extra), mage(defender_level)};
    CHECK(drill.count("swings") == drill_rounds);
    check_rate(drill.count("hits"), drill_rounds, percent);
}

TEST_CASE("simulated damage fills the weapon's band", "[sim][D1][D2][C2]") {
    const Data data = GENERATE(frozen_data(), shipped_data());
    const Drill novice{data, mage(1, R"("main": {"kind": "sword", "class": 1})"), mage(1)};
    CHECK(novice.damage("min") == 4);
    CHECK(novice.damage("max") == 10);
    CHECK(novice.damage("mean") == Approx(0.95 * 7 + 0.05 * 10).margin(0.13));

    const Drill master{data, mage(100, R"("main": {"kind": "sword", "class": 10})"), mage(100)};
    CHECK(master.damage("min") == std::round(12 + 0.55 * 38));
    CHECK(master.damage("max") == 50);
}

TEST_CASE("worn points stop their share of a simulated blow", "[sim][G5]") {
    // 8.8 points stop 1% of a level 50 attacker's blow.
    const Drill drill{GENERATE(frozen_data(), shipped_data()),
                      mage(50, R"("main": {"kind": "sword", "class": 10})"),
                      mage(50, R"("armour": 352)")};
    CHECK(drill.damage("max") == 50 * 0.6);
}

TEST_CASE("simulated criticals follow Agility and class", "[sim][C1][C3]") {
    const Data data = GENERATE(frozen_data(), shipped_data());
    const auto [own_class, agility, percent] = GENERATE(
        table<std::string, int, double>({{"mage", 10, 5}, {"mage", 50, 15}, {"thief", 50, 10}}));
    const Drill drill{data,
                      fmt::format(R"({{"class": "{}", "level": 5, "stats": {{"agility": {}}}}})",
                                  own_class, agility),
                      mage(5)};
    check_rate(drill.count("criticals"), drill.count("hits"), percent);
}

TEST_CASE("a second weapon swings in half the rounds, and each swing is paid for",
          "[sim][D5][E1]") {
    const Drill drill{GENERATE(frozen_data(), shipped_data()),
                      mage(51, R"("main": {"kind": "sword"}, "off": {"kind": "dagger"})"),
                      mage(51)};
    check_rate(drill.count("offhand_swings"), drill_rounds, 50);
    CHECK(drill.count("swings") == drill_rounds + drill.count("offhand_swings"));
    CHECK(drill.count("ep_spent") == 2 * drill.count("swings"));
}

TEST_CASE("a simulated warrior blocks, then parries what gets through", "[sim][G1][G3]") {
    const Drill drill{GENERATE(frozen_data(), shipped_data()), mage(35),
                      R"({"class": "warrior", "level": 35, "main": {"kind": "sword"},
                          "off": {"kind": "shield"}})"};
    CHECK(drill.count("swings") ==
          drill.count("misses") + drill.count("hits") + drill.defended("block"));
    check_rate(drill.defended("block"), drill.count("swings") - drill.count("misses"), 40);
    check_rate(drill.defended("parry"), drill.count("hits"), 50);
    CHECK(drill.defended("evasion") == 0);
}

TEST_CASE("a simulated thief evades", "[sim][G3]") {
    const Drill drill{GENERATE(frozen_data(), shipped_data()), mage(20),
                      R"({"class": "thief", "level": 20})"};
    check_rate(drill.defended("evasion"), drill.count("hits"), 80);
}

TEST_CASE("in a simulated skirmish, skills decide hits and any shield blocks", "[sim][K1][K3]") {
    const Drill drill{GENERATE(frozen_data(), shipped_data()),
                      mage(20, R"("skills": {"weapon": 40}, "opening": ["aim right"])"),
                      mage(20, R"("skills": {"dodging": 60}, "off": {"kind": "shield"})"),
                      "skirmish"};
    const int landed = drill.count("swings") - drill.count("misses");
    check_rate(landed, drill.count("swings"), 60 + 40.0 / 2 - 60.0 / 2);
    check_rate(drill.defended("block"), landed, 25);
    CHECK(landed == drill.count("hits") + drill.defended("block"));
}

} // namespace ninefold::testing

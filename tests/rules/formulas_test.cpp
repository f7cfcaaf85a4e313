// The formulas on their own, at the edges that a fight seldom reaches.

#include "support/data.hpp"

#include "ninefold/content/catalogue.hpp"
#include "ninefold/rules/damage.hpp"
#include "ninefold/rules/defence.hpp"
#include "ninefold/rules/dice.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/rules/hit.hpp"

#include <catch2/catch.hpp>

#include <array>

namespace ninefold::testing {
namespace {

const rules::RuleSet& classic() {
    const content::Catalogue& content = *frozen_data();
    return content.rule_sets[content.game.default_rules].figures;
}

TEST_CASE("a range is linear between its ends and flat outside them", "[rules]") {
    const rules::Curve curve{{{10, 0}, {50, 90}, {60, 80}}};
    CHECK(curve.at(-5) == 0);
    CHECK(curve.at(10) == 0);
    CHECK(curve.at(20) == 22.5);
    CHECK(curve.at(55) == 85);
    CHECK(curve.at(1000) == 80);
    CHECK(rules::Curve{}.at(1) == 0);
}

TEST_CASE("damage rounds to nearest, and only an absorbed hit can deal nothing", "[D4][G4]") {
    CHECK(rules::damage_dealt(7.49, false) == 7);
    CHECK(rules::damage_dealt(7.5, false) == 8);
    CHECK(rules::damage_dealt(0.1, false) == 1);
    CHECK(rules::damage_dealt(0.1, true) == 0);
    CHECK(rules::damage_dealt(1e300, false) > 0);
}

TEST_CASE("a half rounds up, though binary arithmetic leaves it just short", "[D4]") {
    // Each is exactly a half on paper.
    for (int blow = 1; blow <= 200; ++blow) {
        for (int percent = 1; percent < 100; ++percent) {
            for (const int second : {10, 30, 35, 60}) {
                const int exact = blow * (100 - percent) * (100 - second);
                const double left =
                    rules::plus_percent(rules::plus_percent(blow, -percent), -second);
                if (exact % 10000 == 5000) {
                    CAPTURE(blow, percent, second);
                    REQUIRE(rules::damage_dealt(left, false) == exact / 10000 + 1);
                }
            }
        }
    }
}

TEST_CASE("the ten weapon classes are evenly spaced", "[D1]") {
    for (int weapon_class = 1; weapon_class <= 10; ++weapon_class) {
        const rules::Band band = rules::weapon_band(classic().damage, weapon_class);
        CHECK(band.low == Approx(4 + 8 * (weapon_class - 1) / 9.0));
        CHECK(band.high == Approx(10 + 40 * (weapon_class - 1) / 9.0));
    }
}

TEST_CASE("no level or Luck takes a roll out of its band", "[D2]") {
    for (const int level : {0, 1, 100, 1000}) {
        for (const int luck : {1, 10, 50, 1000}) {
            for (const double die : {0.0, 0.5, 1.0}) {
                const auto roll = rules::roll_swing(classic().damage, {4, 10}, die, level, luck);
                CHECK(roll.after_luck >= 4 + 6 * die);
                CHECK(roll.after_luck <= 10);
            }
        }
    }
}

TEST_CASE("a blow takes its bonuses in the order of D3 to D5", "[D3][D4][D5]") {
    const rules::BlowBonuses bonuses{.bow_percent = 20,
                                     .strength = 1,
                                     .style = 2,
                                     .edge = 3,
                                     .aim = 4,
                                     .other_flat = 5,
                                     .condition_percent = 50,
                                     .bonus_percent = 10,
                                     .two_handed_percent = 33,
                                     .hand_share_percent = 50};
    CHECK(rules::finished_blow(10, bonuses) == Approx((12 + 15) * 0.5 * 1.1 * 1.33 / 2));
}

TEST_CASE("penalties never turn a blow into a heal, or two of them into a bonus", "[D4]") {
    CHECK(rules::finished_blow(2, {.style = -2, .aim = -4}) == 0);
    CHECK(rules::finished_blow(2, {.aim = -4, .bonus_percent = -150}) == 0);
}

TEST_CASE("a hit chance is held to its attacker's own limits after effects", "[H3][H4]") {
    CHECK(rules::modified_hit_chance(classic().hit, 95, 20, false, false) == 95);
    CHECK(rules::modified_hit_chance(classic().hit, 95, 20, false, true) == 99);
    CHECK(rules::modified_hit_chance(classic().hit, 95, 20, true, false) == 57.5);
    CHECK(rules::modified_hit_chance(classic().hit, 5, -20, true, true) == 5);
}

TEST_CASE("a percent of armour takes 0.16 points a level, and 0.8", "[G5]") {
    for (int level = 0; level <= 100; level += 5) {
        const double points = 40 * (0.16 * level + 0.8);
        CHECK(rules::armour_reduction(classic().armour, {.worn = points}, level) == Approx(40));
    }
}

TEST_CASE("ten tenths of upkeep make exactly one point", "[E3]") {
    double owed = 0;
    for (int round = 1; round <= 1000; ++round) {
        REQUIRE(rules::upkeep_due(owed, 0.1) == (round % 10 == 0 ? 1 : 0));
    }
}

TEST_CASE("seeded dice pick evenly, and roll nothing for a certainty", "[rules]") {
    rules::SeededDice dice{1};
    rules::SeededDice twin{1};
    CHECK(dice.chance(rules::Roll::Hit, 100));
    CHECK_FALSE(dice.chance(rules::Roll::Hit, 0));
    CHECK(dice.fraction(rules::Roll::Hit) == twin.fraction(rules::Roll::Hit));

    std::array<int, 6> counts{};
    for (int roll = 0; roll < 60000; ++roll) {
        ++counts.at(dice.pick(rules::Roll::Choice, counts.size()));
    }
    for (const int count : counts) {
        CHECK(count == Approx(10000).margin(300));
    }
}

} // namespace
} // namespace ninefold::testing

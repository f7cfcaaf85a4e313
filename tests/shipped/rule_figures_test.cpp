// The fixed figures of parts R to G and M, as the game's own data gives them.
#include "support/arena.hpp"

#include "ninefold/rules/damage.hpp"
#include "ninefold/rules/defence.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/rules/hit.hpp"

#include <catch2/catch.hpp>

using namespace ninefold;
using namespace ninefold::testing;

namespace {

const rules::RuleSet& shipped_rules(std::string_view id = "classic") {
    const content::Catalogue& data = *shipped_data();
    return data.rule_sets[data.intern<content::Rules>(id)].figures;
}

const rules::AvoidanceRules& shipped_avoidance(std::string_view id) {
    const content::Catalogue& data = *shipped_data();
    return data.avoidances[data.intern<content::Avoidance>(id)].figures;
}

double chance_to_avoid(std::string_view id, int level, int agility = 10) {
    return rules::avoid_chance(shipped_rules().defence, shipped_avoidance(id), level, agility, 0);
}

} // namespace

TEST_CASE("the shipped game runs two-second rounds of the classic rules", "[shipped][R1][R4]") {
    const content::GameSettings& game = shipped_data()->game;
    CHECK(shipped_data()->spelling(game.default_rules) == "classic");
    CHECK(game.figures.timing.round == 2s);
    CHECK(game.figures.progress.max_level == 100);
    CHECK(shipped_rules().adrenaline.per_round == 4);
    CHECK(shipped_rules().adrenaline.most == 100);
}

TEST_CASE("the shipped hit chances are the fixed ones", "[shipped][H1][H2][H3][H4][K1]") {
    const rules::HitRules& hit = shipped_rules().hit;
    CHECK(rules::flat_miss_chance(hit, false, 1) == 5);
    CHECK(rules::flat_miss_chance(hit, true, 1) == 10);
    CHECK(rules::level_hit_chance(hit, 30, 30) == 90);
    CHECK(rules::level_hit_chance(hit, 20, 30) == 70);
    CHECK(rules::held_hit_chance(hit, -50, false) == 5);
    CHECK(rules::held_hit_chance(hit, 150, false) == 95);
    CHECK(rules::held_hit_chance(hit, 150, true) == 99);
    CHECK(rules::modified_hit_chance(hit, 90, 0, true, false) == 45);

    const rules::HitRules& by_skill = shipped_rules("skirmish").hit;
    CHECK(rules::held_hit_chance(by_skill, -50, false) == 3);
    CHECK(rules::held_hit_chance(by_skill, 150, false) == 97);
    CHECK(by_skill.by_skill.dodging == 2);
}

TEST_CASE("the shipped damage figures are the fixed ones", "[shipped][D1][D2][D3][D5]") {
    const rules::DamageRules& damage = shipped_rules().damage;
    CHECK(rules::weapon_band(damage, 1).low == 4);
    CHECK(rules::weapon_band(damage, 1).high == 10);
    CHECK(rules::weapon_band(damage, 10).low == 12);
    CHECK(rules::weapon_band(damage, 10).high == 50);
    CHECK(damage.luck_pull.at(10) == 0);
    CHECK(damage.luck_pull.at(50) == 90);
    CHECK(damage.bow_bonus == 20);
    CHECK(damage.two_handed_bonus == 33);
    CHECK(damage.off_hand_share == 50);
}

TEST_CASE("the shipped critical figures are the fixed ones", "[shipped][C1][C4][C6]") {
    const rules::CriticalRules& critical = shipped_rules().critical;
    CHECK(rules::critical_chance(critical, {}, 13, 0) == 5);
    CHECK(rules::critical_chance(critical, {}, 14, 0) == 6);
    CHECK(rules::critical_chance(critical, {}, 50, 0) == 15);
    CHECK(rules::ability_band(critical, 100).low == Approx(87));
    CHECK(rules::ability_band(critical, 100).high == Approx(113));
    CHECK(critical.heal_bonus == 20);
}

TEST_CASE("the shipped block cap and level gap are the fixed ones", "[shipped][G1][G2]") {
    CHECK(rules::block_chance(shipped_rules().block, 200) == 95);
    CHECK(rules::level_gap_reduction(shipped_rules().defence, 10, 15) == 10);
    CHECK(rules::level_gap_reduction(shipped_rules().defence, 10, 90) == 50);
}

TEST_CASE("the shipped parry is the fixed one", "[shipped][G3]") {
    CHECK(chance_to_avoid("parry", 29) == 0);
    CHECK(chance_to_avoid("parry", 30) == 50);
    CHECK(chance_to_avoid("parry", 39) == 50);
    CHECK(chance_to_avoid("parry", 100) == 90);
    CHECK(chance_to_avoid("parry", 30, 18) == 52);

    const rules::AvoidanceRules& parry = shipped_avoidance("parry");
    CHECK(rules::avoid_reduction(parry, 39, 50) == 60);
    CHECK(rules::avoid_reduction(parry, 40, 10) == 60);
    CHECK(rules::avoid_reduction(parry, 40, 50) == 70);
    CHECK(parry.ep == 1);
}

TEST_CASE("the shipped evasion is the fixed one", "[shipped][G3]") {
    CHECK(chance_to_avoid("evasion", 8) == 0);
    CHECK(chance_to_avoid("evasion", 9) == 80);
    CHECK(chance_to_avoid("evasion", 29) == 80);
    CHECK(chance_to_avoid("evasion", 100) == 90);
    CHECK(rules::avoid_reduction(shipped_avoidance("evasion"), 29, 50) == 30);
    CHECK(rules::avoid_reduction(shipped_avoidance("evasion"), 100, 50) == 40);
}

TEST_CASE("the shipped armour formula is the fixed one", "[shipped][G5]") {
    const rules::ArmourRules& armour = shipped_rules().armour;
    CHECK(rules::armour_reduction(armour, {.worn = 48}, 25) == Approx(10));
    CHECK(rules::armour_reduction(armour, {.worn = 88}, 50) == Approx(10));
    CHECK(rules::armour_reduction(armour, {.worn = 168}, 100) == Approx(10));
    CHECK(rules::armour_reduction(armour, {.flat = 250}, 1) == Approx(10));
    CHECK(rules::armour_reduction(armour, {.worn = 9000}, 1) == 75);
    CHECK(rules::constitution_armour(armour, 20) == 50);
}

TEST_CASE("a shipped swing costs 1 EP, and 2 from level 51", "[shipped][E1]") {
    CHECK(rules::swing_cost(shipped_rules().endurance, 50) == 1);
    CHECK(rules::swing_cost(shipped_rules().endurance, 51) == 2);
}

TEST_CASE("the shipped perfect dodge is the fixed one", "[shipped][M8]") {
    CHECK(shipped_rules().telegraph.perfect_window == 250ms);
    CHECK(shipped_rules().telegraph.perfect_open == 1.5);
}

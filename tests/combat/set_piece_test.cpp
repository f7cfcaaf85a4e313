// What a boss is built from: growth, blows that can't be dodged, and zones that move.

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// A level 20 NPC `brute` with these keys, who winds up `quake` on every spot when it can.
std::string brute_with(const std::string& telegraph, const std::string& keys = {}) {
    return R"({"npcs": [{"id": "brute", "name": "the brute", "level": 20, "tactics": [{"use": "quake"}])" +
           keys + R"(}],
      "abilities": [{"id": "quake", "cooldown_seconds": 600, "actions": [{"do": "damage", "amount": 5}],
        "telegraph": {"rounds": 3, "shape": "a quake", "spots": ["centre", "left", "right", "back"], )" +
           telegraph + R"(}}],
      "effects": [{"id": "limp", "zones": {"left": -5}}],
      "items": [{"id": "lever", "name": "a lever", "fixed": true, "triggers": [{"on": ["use"], "actions": [
        {"do": "as", "npc": "brute", "actions": [{"do": "stagger", "on": "self"}]}]}]}]})";
}

const std::string grows = R"(, "growth": {"health": {"1": 1, "3": 3}, "damage": {"1": 1, "3": 2}})";

TEST_CASE("an NPC grows with each player who faces it, and keeps its share of health", "[W7]") {
    Arena arena{brute_with(R"("poise": 1000)", grows)};
    auto& ann = arena.player("Ann").level(20);
    auto& bob = arena.player("Bob").level(20);
    auto& brute = arena.npc("brute");
    const double alone = brute->sheet.max_health;
    arena.dice.never(Roll::Hit);
    brute.with_health(alone / 2);
    ann.types("kill brute");
    CHECK(brute->sheet.max_health == alone);

    bob.types("kill brute");
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("The brute rises to meet 2 opponents."));
    CHECK(brute->sheet.max_health == 2 * alone);
    CHECK(brute->vitals.health == Approx(alone));
    arena.next_rounds(2);
    CHECK(brute.last_strike().tier_factor == Approx(1.5));

    SECTION("and does not shrink until the fight is over") {
        bob.in("field");
        arena.next_round();
        CHECK(brute->sheet.max_health == 2 * alone);
        ann.in("field");
        arena.next_rounds(2);
        CHECK(brute->sheet.max_health == alone);
        CHECK(brute->vitals.health < alone);
    }
}

TEST_CASE("an NPC that resets is whole again when its fight is over", "[W7]") {
    Arena arena{brute_with(R"("poise": 1000)", R"(, "flags": ["resets"])")};
    auto& ann = arena.player("Ann").level(20);
    auto& brute = arena.npc("brute").with_health(50).under("limp");
    auto& imp = arena.npc("imp").owned_by(brute, Bond::Minion);
    ann.types("kill brute");
    ann.in("field");
    arena.next_round();
    CHECK(brute->vitals.health == brute->sheet.max_health);
    CHECK_FALSE(brute.is_under("limp"));
    CHECK(brute->ability_cooldowns.empty());
    CHECK_FALSE(imp.exists());
}

TEST_CASE("a charged hit adds its share of the poise that one player would face", "[M9]") {
    Arena arena{brute_with(R"("poise": 100, "charged_poise": 120)", grows)};
    auto& ann = arena.player("Ann").level(20).wields("sword");
    auto& brute = arena.npc("brute");
    const bool in_pair = GENERATE(false, true);
    if (in_pair) {
        arena.player("Bob").level(20).in_party_of(ann);
    }
    ann.types("hints on");
    CHECK_THAT(ann.types("kill brute"),
               InOrder({"a quake strikes every spot in 3 rounds",
                        "There is no dodging it! Charged blows", "Type 'charge'."}));
    CHECK_THAT(ann.types("dodge"), Contains("nowhere safe"));
    ann.types("charge");
    arena.next_rounds(2);
    // Against two the meter is twice as long, so the blow fills 60% of it.
    REQUIRE(brute->fight.wind_up.has_value() == in_pair);
    if (in_pair) {
        CHECK(brute->fight.wind_up->poise > 0.6 * brute->fight.wind_up->full_poise);
    }
}

TEST_CASE("a blow on every spot says to guard, and a follower does so by itself", "[M5][M8][W6]") {
    Arena arena{brute_with(R"("guard": "top", "poise": 1000)")};
    auto& ann = arena.player("Ann").level(20).wields("sword");
    auto& hero = arena.npc("champion").level(20).owned_by(ann, Bond::Hero);
    auto& brute = arena.npc("brute");
    CHECK_THAT(ann.types("kill brute"), Contains("A guard at the top stops it.") &&
                                            Contains("There is no dodging it!") &&
                                            !Contains("Type 'guard"));
    ann.types("guard top");
    CHECK_THAT(ann.types("tactics"), Contains("Your guard will stop it"));
    arena.next_rounds(3);
    CHECK(brute.strikes().empty());
    CHECK(brute.is_under("open"));
    arena.next_round();
    CHECK_FALSE(hero->stance.guard);
}

TEST_CASE("a warning points to its foil only where that lies, and the foil can break the blow",
          "[M8][M9]") {
    Arena arena{brute_with(R"("foil": "lever", "poise": 1000)")};
    auto& ann = arena.player("Ann");
    auto& brute = arena.npc("brute");
    CHECK_THAT(ann.types("kill brute"), Contains("Break its poise") && !Contains("lever"));
    arena.room("yard").items.push_back(
        arena.world().make_item(arena.id(arena.content().items, "lever")));
    CHECK_THAT(ann.types("tactics"), Contains("Look to a lever. Type 'use lever'."));
    CHECK_THAT(ann.types("use lever"), Contains("You break the brute's poise"));
    CHECK_FALSE(brute->fight.wind_up);
}

TEST_CASE("a blow on every spot must have some answer", "[M8]") {
    CHECK_THROWS_WITH(frozen_data_with(brute_with(R"("message": "Rumble.")")),
                      Contains("must leave one spot safe, or have a"));
}

TEST_CASE("an effect's soft zone counts for an aimed swing while it lasts", "[G5]") {
    Arena arena{brute_with(R"("poise": 1000)", R"(, "zones": {"left": -1})")};
    auto& ann = arena.player("Ann").level(20).wields("sword");
    auto& brute = arena.npc("brute").under("limp", 1s);
    ann.types("aim left");
    CHECK(ann.swings_at(brute).defence.zone_points == -6);
    arena.next_round();
    CHECK(ann.last_swing().defence.zone_points == -1);
}

} // namespace
} // namespace ninefold::testing

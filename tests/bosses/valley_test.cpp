// A few fights with each of the valley's bosses and elites. docs/balance.md has the full study.

#include "support/data.hpp"

#include "ninefold/sim/balance.hpp"
#include "ninefold/sim/bout.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace ninefold::testing {
namespace {

using content::Plays;

/// The fights that a kitted party of these classes wins against an NPC in its room.
std::int64_t wins(const content::RoomPlan& room, const content::NpcKind& npc,
                  std::initializer_list<const char*> classes, Plays plays, int fights) {
    const Data data = shipped_data();
    std::vector<content::Fighter> party;
    for (const char* own_class : classes) {
        party.push_back({.character_class = data->intern<content::Class>(own_class),
                         .level = npc.level,
                         .gear = content::BestKit::Best,
                         .plays = plays});
    }
    static sim::BoutBuilder builder{*data};
    return sim::run(builder.prepare(
                        {.room = room.id, .fights = fights, .sides = {party, {{.npc = npc.id}}}}))
        .wins[0];
}

using Lair = std::pair<const content::RoomPlan&, const content::NpcKind&>;

std::vector<Lair> lairs(content::MeantFor whom) {
    const Data data = shipped_data();
    std::vector<Lair> found;
    for (const content::RoomPlan& room : data->rooms) {
        for (const Id<content::NpcKind> id : room.npcs) {
            const content::NpcKind& npc = data->npcs[id];
            if (data->tiers[npc.tier].meant_for == whom &&
                !npc.flags.has(content::NpcFlag::NoReward)) {
                found.emplace_back(room, npc);
            }
        }
    }
    return found;
}

/// Of twenty fights, shared among five classes.
std::int64_t lone_wins(const Lair& lair, Plays plays) {
    std::int64_t won = 0;
    for (const char* own_class : {"warrior", "mage", "ranger", "rogue", "bard"}) {
        won += wins(lair.first, lair.second, {own_class}, plays, 4);
    }
    return won;
}

TEST_CASE("each of the eleven bosses falls to skilled play, and seldom to dodging alone",
          "[bosses]") {
    const std::vector<Lair> bosses = lairs(content::MeantFor::Party);
    CHECK(bosses.size() == 11);
    for (const auto& [room, boss] : bosses) {
        INFO(boss.name);
        CHECK(wins(room, boss, {"warrior", "cleric", "mage"}, Plays::Skilled, 6) >= 5);
        CHECK(wins(room, boss, {"warrior", "cleric", "mage"}, Plays::Reflex, 6) <= 3);
        CHECK(boss.flags.has(content::NpcFlag::Rematch));
        CHECK(boss.growth.health.at(6) > boss.growth.health.at(4));
    }
}

TEST_CASE("each of the twelve elites falls far more often to manoeuvres", "[bosses]") {
    const std::vector<Lair> elites = lairs(content::MeantFor::One);
    CHECK(elites.size() == 12);
    for (const Lair& lair : elites) {
        INFO(lair.second.name);
        const std::int64_t skilled = lone_wins(lair, Plays::Skilled);
        CHECK(skilled >= 15);
        CHECK(skilled - lone_wins(lair, Plays::Abilities) >= 5);
    }
}

TEST_CASE("the study of bosses gives each size of party and way of playing", "[bosses][sim]") {
    const sim::Balance balance = sim::survey(
        *shipped_data(),
        {.levels = {10}, .classes = {"mage"}, .studies = {sim::Study::Bosses}, .fights = 1});
    const auto figures = nlohmann::json::parse(sim::balance_as_json(balance))["figures"];
    REQUIRE(figures.size() == 30);
    CHECK(figures.back()["against"] == "road:highwayman");
    CHECK(figures.back()["who"] == "abilities");
    CHECK(figures.back()["party"] == 6);
    CHECK(figures.back()["classes"]["mage"]["fights"] == figures.back()["fights"]);
    CHECK_THAT(sim::balance_as_text(balance), Catch::Contains("25% slips"));
    CHECK_THAT(sim::balance_as_html(balance), Catch::Contains("The Wet Highwayman, by slips"));
}

TEST_CASE("the study of talents finds where each of a pair is the better", "[talents][sim]") {
    const sim::Balance balance = sim::survey(
        *shipped_data(),
        {.levels = {15}, .classes = {"paladin"}, .studies = {sim::Study::Talents}, .fights = 60});
    CHECK_THAT(sim::balance_as_text(balance),
               Catch::Contains("Zeal") && Catch::Contains("(quicker)") &&
                   Catch::Contains("(safer)") && !Catch::Contains("nothing"));
}

} // namespace
} // namespace ninefold::testing

#include "support/data.hpp"
#include "support/in_order.hpp"

#include "ninefold/sim/balance.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using sim::Study;

/// Two small classes, one of which plays an ability, with any more sections after them.
Data small_game(std::string_view more = "") {
    return frozen_data_with(R"({
      "classes": [
        {"id": "page", "extends": "commoner", "health": 40, "plays": [{"use": "kick"}]},
        {"id": "squire", "extends": "page", "name": "<script>'sir' & \"co\"", "plays": []}])" +
                            std::string{more} + "}");
}

sim::BalanceOptions small_survey(EnumSet<Study> studies) {
    return {.levels = {1, 2}, .classes = {"page", "squire"}, .studies = studies, .fights = 6};
}

const sim::Figure& figure_for(const sim::Balance& balance, std::string_view who,
                              std::string_view against) {
    const auto found = std::ranges::find_if(balance.figures, [&](const sim::Figure& figure) {
        return figure.who.id == who && figure.against.id == against;
    });
    REQUIRE(found != balance.figures.end());
    return *found;
}

} // namespace

TEST_CASE("a survey has a figure for each class, tier and level", "[balance]") {
    const Data data = small_game();
    const sim::Balance balance = sim::survey(*data, small_survey({Study::Tiers}));
    CHECK(balance.figures.size() == 2 * data->tiers.size() * 2);
    CHECK(figure_for(balance, "page", "trivial").outcome.wins == 6);
    CHECK(figure_for(balance, "page", "endless").outcome.wins == 0);
    CHECK(figure_for(balance, "page", "normal").outcome.ability_uses.contains("kick"));
    CHECK(figure_for(balance, "squire", "normal").outcome.ability_uses.empty());

    const auto first = nlohmann::json::parse(sim::balance_as_json(balance))["figures"][0];
    CHECK(first["study"] == "tiers");
    CHECK(first["win_rate"] == 100);
}

TEST_CASE("one duel gives both classes their figures, whatever the threads", "[balance]") {
    const Data data = small_game();
    const sim::Balance balance = sim::survey(*data, small_survey({Study::Duels}));
    CHECK(figure_for(balance, "page", "squire").outcome.wins +
              figure_for(balance, "squire", "page").outcome.wins ==
          6);
    CHECK((sim::balance_as_html(balance) ==
           sim::balance_as_html(sim::survey(*data, small_survey({Study::Duels}), {.threads = 3}))));
}

TEST_CASE("the classes that share a style's fights do not share their dice", "[balance]") {
    const Data data = frozen_data_with(R"({"classes": [
        {"id": "page", "extends": "commoner", "health": 40}, {"id": "twin", "extends": "page"}]})");
    const auto mean_rounds = [&](std::vector<std::string> classes) {
        const int fights = 20 * static_cast<int>(classes.size());
        const sim::Balance balance = sim::survey(*data, {.levels = {1},
                                                         .classes = std::move(classes),
                                                         .studies = {Study::StyleDuels},
                                                         .fights = fights});
        return figure_for(balance, "reaver", "normal").outcome.rounds.mean().value;
    };
    CHECK(mean_rounds({"page", "twin"}) != mean_rounds({"page"}));
}

TEST_CASE("a style is surveyed with what it needs in hand, and only once unlocked",
          "[balance][S2]") {
    sim::BalanceOptions options = small_survey({Study::StyleDuels});
    options.levels = {1};
    const sim::Balance open = sim::survey(*small_game(), options);
    // These classes have no weapons of their own, so a great sword meets bare fists.
    CHECK(figure_for(open, "reaver", "normal").outcome.wins >
          figure_for(open, "normal", "reaver").outcome.wins);

    const sim::Balance locked =
        sim::survey(*small_game(R"(, "game": {"progress": {"all_styles_open": false}})"), options);
    CHECK_FALSE(locked.figures.empty());
    CHECK(std::ranges::none_of(locked.figures,
                               [](const sim::Figure& each) { return each.who.id == "reaver"; }));
}

TEST_CASE("the report stands alone, and names in it stay text", "[balance]") {
    const std::string html =
        sim::balance_as_html(sim::survey(*small_game(), small_survey({Study::Duels})));
    CHECK(html.find("&lt;script&gt;&#39;sir&#39; &amp; &quot;co&quot;") != std::string::npos);
    CHECK(html.find("<polyline") != std::string::npos);
    for (const char* outside : {"<script", "src=", "http", "<link"}) {
        CAPTURE(outside);
        CHECK(html.find(outside) == std::string::npos);
    }
}

TEST_CASE("a comparison shows what an edit changed, and nothing else", "[balance]") {
    const Data before = small_game();
    const Data after = small_game(R"(, "tiers": [{"id": "trivial", "damage": 100}])");
    const auto changes_in = [&](const Data& data) {
        return sim::balance_as_text(
            sim::survey(*data, small_survey({Study::Tiers}), {}, sim::Baseline{"old", *before}));
    };
    CHECK_THAT(changes_in(before), Contains("No match-up has changed"));
    CHECK_THAT(changes_in(after), InOrder({"since old", "Page against trivial", "100.0% to "}) &&
                                      !Contains("Page against normal"));
}

TEST_CASE("the summary says what its percentages are of, and in which gear", "[balance]") {
    const Data data = small_game();
    sim::Balance balance = sim::survey(*data, small_survey({Study::Tiers}));
    // Both classes beat one tier every time at different costs, and only the page beats the rest.
    for (sim::Figure& figure : balance.figures) {
        const bool is_page = figure.who.id == "page";
        figure.outcome = {.wins = is_page || figure.against.id == "trivial" ? 1 : 0};
        figure.outcome.rounds.add(1);
        figure.outcome.health_lost.add(is_page ? 900 : 2000);
    }
    CHECK_THAT(sim::balance_as_text(balance),
               Contains("best armour and weapons of its class's kit") &&
                   Contains("Page loses 9% of its health") && Contains("Page wins 100% of fights"));
}

TEST_CASE("an NPC's survey says what level and party it is for", "[balance]") {
    const sim::Balance balance = sim::survey(
        *small_game(), {.levels = {1, 30}, .classes = {"squire"}, .npc = "OGRE", .fights = 6});
    CHECK_THAT(sim::balance_as_text(balance),
               InOrder({"the ogre, level 10", "Alone", "level 30", "In a party of 6", "level 1 "}));
}

TEST_CASE("a survey that the data cannot meet is refused by name", "[balance]") {
    const Data data = frozen_data();
    CHECK_THROWS_WITH(sim::survey(*data, {.npc = "ogr"}), Contains(R"(did you mean "ogre")"));
    CHECK_THROWS_WITH(sim::survey(*data, {.npc = "priest"}), Contains("protected"));
    CHECK_THROWS_WITH(sim::survey(*data, {.classes = {"cook"}}), Contains(R"(no class "cook")"));
    CHECK_THROWS_WITH(sim::survey(*data, {.levels = {101}}), Contains("no level 101"));
}

} // namespace ninefold::testing

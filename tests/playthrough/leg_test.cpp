#include "support/data.hpp"
#include "support/paths.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/playthrough/playthrough.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <stdexcept>

using namespace ninefold;
using namespace std::chrono_literals;

namespace {

playthrough::PlaythroughOptions leg_for(std::vector<std::string> classes, int to_level) {
    playthrough::PlaythroughOptions options;
    options.classes = std::move(classes);
    options.to_level = to_level;
    return options;
}

testing::Data shipped_data_with(const std::string& json) {
    const content::Loaded loaded = content::load(
        testing::checkout_path("data"), {{"extra.json", json}}, std::make_shared<Symbols>());
    INFO(content::to_text(loaded.diagnostics));
    REQUIRE(loaded.catalogue);
    return loaded.catalogue;
}

playthrough::LevelPlayed level_played(int level, Duration lull, std::int64_t coins_short) {
    playthrough::LevelPlayed played;
    played.level = level;
    played.area = "the Marsh";
    played.took = 30min;
    played.longest_lull = lull;
    played.coins_short = coins_short;
    return played;
}

} // namespace

TEST_CASE("A bot reaches level 5 within twenty minutes, and goes on to the next area") {
    const auto played = playthrough::play_through(testing::shipped_data(), leg_for({"warrior"}, 7));
    REQUIRE(played.size() == 1);
    const playthrough::Playthrough& warrior = played.front();
    INFO(playthrough::playthroughs_as_text(played));
    REQUIRE(warrior.reached == 7);
    CHECK(warrior.time_to(5) <= 20min);
    CHECK(warrior.levels.back().area != warrior.levels.front().area);
    CHECK(playthrough::obstacles_in(warrior).empty());
}

TEST_CASE("A seed plays the same game on any number of threads, and another seed another") {
    playthrough::PlaythroughOptions options = leg_for({"mage", "thief"}, 2);
    const auto on_threads = [&](int threads) {
        return playthrough::playthroughs_as_json(
            playthrough::play_through(testing::shipped_data(), options, {threads, {}}), 0);
    };
    const std::string alone = on_threads(1);
    CHECK(on_threads(2) == alone);
    options.seed = 2;
    CHECK(on_threads(1) != alone);
}

TEST_CASE("A bot walks a diagonal by its own short name") {
    std::string transcript;
    playthrough::PlaythroughOptions options = leg_for({"warrior"}, 2);
    options.transcript = [&](std::string_view text) { transcript += text; };
    const testing::Data data = shipped_data_with(R"({"area": {"id": "corner"},
        "game": {"start_room": "corner:nook"},
        "rooms": [{"id": "nook", "name": "A Nook",
                   "exits": {"northwest": {"to": "millford:shrine", "one_way": true}}}]})");
    CHECK(playthrough::play_through(data, options).front().reached == 2);
    CHECK_THAT(transcript, Catch::Contains("nw"));
}

TEST_CASE("A transcript shows what the bot typed and what it read") {
    std::string transcript;
    playthrough::PlaythroughOptions options = leg_for({"cleric"}, 2);
    options.transcript = [&](std::string_view text) { transcript += text; };
    REQUIRE(playthrough::play_through(testing::shipped_data(), options).size() == 1);
    CHECK_THAT(transcript, Catch::Contains("> scan\n") && Catch::Contains("You are now level 2!"));
}

TEST_CASE("A bot that dies goes back for its coins") {
    const auto deadly = shipped_data_with(R"({
        "game": {"starting_coins": 500, "death": {"free_up_to_level": 0},
                 "npcs": {"damage_low": {"1": 500, "2": 1}, "damage_high": {"1": 500, "2": 1}}}})");
    std::string transcript;
    playthrough::PlaythroughOptions options = leg_for({"mage"}, 2);
    options.transcript = [&](std::string_view text) { transcript += text; };
    const playthrough::Playthrough mage = playthrough::play_through(deadly, options).front();
    CHECK(mage.levels.front().deaths > 0);
    CHECK(transcript.find("coins from the corpse of Pilgrim") != std::string::npos);
}

TEST_CASE("A bot gives up on a game in which nothing gives experience") {
    const auto barren = shipped_data_with(R"({"game": {"npcs": {"experience": {"1": 0}}}})");
    const playthrough::Playthrough mage =
        playthrough::play_through(barren, leg_for({"mage"}, 2)).front();
    CHECK(mage.reached == 1);
    REQUIRE_FALSE(playthrough::obstacles_in(mage).empty());
    CHECK(playthrough::obstacles_in(mage).front().obstacle == playthrough::Obstacle::Stuck);
}

TEST_CASE("A playthrough is refused for a class or a level that the game lacks") {
    const auto play = [](const playthrough::PlaythroughOptions& options) {
        return playthrough::play_through(testing::shipped_data(), options);
    };
    CHECK_THROWS_WITH(play(leg_for({"warior"}, 5)), Catch::Contains("warrior"));
    CHECK_THROWS_AS(play(leg_for({}, 1)), std::invalid_argument);
    CHECK_THROWS_AS(play(leg_for({}, 101)), std::invalid_argument);
}

TEST_CASE("Levels with the same obstacle are reported as one stretch") {
    const playthrough::Playthrough played{"mage",
                                          10,
                                          4,
                                          {level_played(1, 1min, 0), level_played(2, 1min, 40),
                                           level_played(3, 1min, 90), level_played(4, 25min, 0)}};
    CHECK(played.time_to(4) == 90min);
    CHECK(playthrough::obstacles_in(played).size() == 3);
    CHECK_THAT(playthrough::playthroughs_as_text({played}),
               Catch::Contains("mage, level 4 (the Marsh): gave up") &&
                   Catch::Contains("mage, level 4 (the Marsh): 25 minutes without a kill") &&
                   Catch::Contains("mage, levels 2-3 (the Marsh): 40 coins short"));
}

#include "support/arena.hpp"

#include "ninefold/play/progress.hpp"

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("a level refills, gives a point, names new abilities and carries the rest over", "[W3]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(19).with_health(5);
    play::gain_experience(arena.world(), *ann, 9200 + 7);
    CHECK(ann->level == 20);
    CHECK(ann->player->experience == 7);
    CHECK(ann->player->stat_points == 1);
    CHECK(ann.vitals().health == 1190);
    CHECK_THAT(ann.saw(), InOrder({"now level 20", "You learn smite"}));
}

TEST_CASE("levels stop at 100", "[W3]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(99);
    play::gain_experience(arena.world(), *ann, 10'000'000);
    CHECK(ann->level == 100);
}

TEST_CASE("training spends points, and stops at the cap whatever gear lends", "[W3]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Strength, 47).wears("ring");
    ann->player->stat_points = 5;
    ann.types("train str");
    ann.types("train strength 2");
    CHECK_THAT(ann.types("train str"), Contains("past 50"));
    CHECK_THAT(ann.types("train luck 3"), Contains("only 2 points"));
    CHECK_THAT(ann.types("train luck -1"), Contains("whole number"));
    CHECK_THAT(ann.types("train wit"), Contains("strength, agility"));
    CHECK(ann->base_stats[Stat::Strength] == 50);
    CHECK(ann->player->stat_points == 2);
}

TEST_CASE("a style needs its gear to be chosen, and says when it loses it", "[S1][S2]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("shield");
    CHECK_THAT(ann.types("style bulwark"), Contains("needs a shield"));
    ann.types("wear shield");
    ann.types("style bul");
    CHECK(ann->sheet.style == arena.id(arena.content().styles, "bulwark"));
    CHECK_THAT(ann.types("remove shield"), Contains("style does nothing"));
}

TEST_CASE("consider reads the gap, states the level, and calls a hopeless fight so", "[A3]") {
    const auto [level, reading] = GENERATE(table<int, std::string>(
        {{1, "no match"}, {16, "easy"}, {20, "even"}, {24, "hard"}, {60, "hopeless"}}));
    Arena arena;
    arena.npc("ogre").level(level);
    CHECK_THAT(arena.player("Ann").level(20).types("consider ogre"),
               Contains("level " + std::to_string(level)) && Contains(reading));
}

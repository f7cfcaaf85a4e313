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

TEST_CASE("consider reads the gap in plain words, and states the target's level", "[A3]") {
    const auto [gap, reading] = GENERATE(table<int, std::string>({{-15, "no match for you"},
                                                                  {-5, "well below you"},
                                                                  {-1, "a little below you"},
                                                                  {0, "the same as you"},
                                                                  {1, "a little above you"},
                                                                  {4, "well above you"},
                                                                  {8, "far above you"}}));
    // The reading follows the gap, whatever the two levels are.
    const int own_level = GENERATE(20, 70);
    Arena arena;
    arena.npc("ogre").level(own_level + gap);
    CHECK_THAT(arena.player("Ann").level(own_level).types("consider ogre"),
               Contains("The ogre is level " + std::to_string(own_level + gap)) &&
                   Contains(reading) && !Contains("hopeless"));
}

TEST_CASE("a fight that consider calls hopeless is lost, and considering starts none", "[A3]") {
    Arena arena{shipped_data()};
    arena.dice.seed(GENERATE(1U, 2U, 3U));
    auto& ann = arena.player("Ann").as("warrior").level(20).wields("longsword-1");
    arena.player("Bob").as("warrior").level(50).wields("longsword-1");
    CHECK_THAT(ann.types("consider bob"), Contains("level 50") && Contains("hopeless"));
    arena.next_round();
    CHECK(arena.events<world::Swing>().empty());

    ann.types("kill bob");
    arena.next_rounds(200);
    REQUIRE(arena.events<world::Died>().size() == 1);
    CHECK(arena.events<world::Died>().front().victim == ann.handle());
}

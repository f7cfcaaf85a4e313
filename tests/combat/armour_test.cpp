#include "support/arena.hpp"

#include "ninefold/world/gear.hpp"

namespace ninefold::testing {
namespace {

double stopped_by(Arena& arena, Actor& defender, int attacker_level) {
    return arena.npc("troll").level(attacker_level).swings_at(defender).defence.armour.percent;
}

TEST_CASE("worn points count for less against a higher attacker", "[G5]") {
    const auto stopped = [](int attacker_level, double condition = 100) {
        Arena arena;
        auto& ann = arena.player("Ann").wears("jerkin"); // 48 points.
        ann.item(Slot::Body).condition = condition;
        return stopped_by(arena, ann, attacker_level);
    };
    CHECK(stopped(25) == Approx(48 / 4.8));
    CHECK(stopped(50) == Approx(48 / 8.8));
    CHECK(stopped(100) == Approx(48 / 16.8));
    CHECK(stopped(25, 50) == Approx(5));
}

TEST_CASE("the other sources give 1% for 25 points, whoever swings", "[G5]") {
    const int level = GENERATE(1, 100);
    Arena arena;
    auto& ann = arena.player("Ann");

    SECTION("a shield of 250") {
        CHECK(stopped_by(arena, ann.wields("sword", "pavise"), level) == Approx(10));
    }
    SECTION("5 for each point of Constitution above 10") {
        CHECK(stopped_by(arena, ann.with(Stat::Constitution, 50), level) == Approx(8));
    }
    SECTION("a rune of 25") {
        CHECK(stopped_by(arena, ann.wields("sword").with_rune("armour"), level) == Approx(1));
    }
    SECTION("a blessing of 250") {
        CHECK(stopped_by(arena, ann.under("stoneskin"), level) == Approx(10));
    }
}

TEST_CASE("a set's bonus counts only while every piece is worn", "[G5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wears("cuirass");

    SECTION("part") {
        CHECK(stopped_by(arena, ann, 25) == Approx(16 / 4.8));
    }
    SECTION("all") {
        CHECK(stopped_by(arena, ann.wears("helm"), 25) == Approx(24 / 4.8 + 2));
    }
}

TEST_CASE("armour stops from nothing to 75%, for every class alike", "[G5]") {
    Arena arena;
    auto& ann = arena.player("Ann").as(GENERATE("mage", "warrior"));

    SECTION("unarmoured") {
        CHECK(stopped_by(arena, ann, 1) == 0);
    }
    SECTION("the cap") {
        ann.wears("jerkin")
            .wields("sword", "pavise")
            .under("stoneskin")
            .with(Stat::Constitution, 50);
        CHECK(stopped_by(arena, ann, 1) == 75); // 50 + 10 + 10 + 8
    }
}

TEST_CASE("armour and mitigation reduce weapons and fists, never abilities or procs", "[G5]") {
    Arena arena{R"({"npcs": [{"id": "post", "tier": "boss", "modifiers": {"health": 1000}}]})"};
    auto& ann = arena.player("Ann").wields("firebrand");
    arena.dice.always(Roll::Proc);

    SECTION("on a player") {
        arena.player("Bob").wears("jerkin");
        ann.types("kick bob");
        CHECK(ann.last_swing().defence.armour.left == Approx(7 * 0.5));
    }
    SECTION("on an NPC") {
        arena.npc("post");
        ann.types("kick post");
        CHECK(ann.last_swing().defence.armour.left == Approx(7 * 0.65));
    }
    CHECK(each(ann.strikes(), &world::Strike::damage) == std::vector{100, 100});
}

TEST_CASE("armour class is ratings by condition, runes, set, Constitution and shield", "[G5]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Constitution, 14).wields("sword", "pavise");
    ann.wears("helm").wears("cuirass").with_rune("armour", Slot::Head).under("stoneskin");
    ann.item(Slot::Body).condition = 50;
    CHECK(world::armour_class(arena.world(), *ann) == 8 + 8 + 25 + 50 + 20 + 250);
    CHECK_THAT(ann.types("score"), Contains("361"));
}

TEST_CASE("a sunder takes away part of the armour", "[G5][W8]") {
    Arena arena;
    auto& ann = arena.player("Ann").wears("jerkin").under("sunder");
    CHECK(stopped_by(arena, ann, 25) == Approx(5));
}

} // namespace
} // namespace ninefold::testing

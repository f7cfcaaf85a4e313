#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// A level 1 player and a post, so that neither level nor armour moves a figure.
struct Bench {
    Arena arena{R"({"effects": [{"id": "honed", "modifiers": {"flat_damage": 5}},
                                {"id": "fierce", "modifiers": {"weapon_damage": 50}},
                                {"id": "feeble", "modifiers": {"weapon_damage": -99}}]})"};
    Actor& ann = arena.player("Ann");
    Actor& post = arena.npc("post");
};

Recorded<world::Swing> swing_with(const char* weapon, double roll, int level = 1, int luck = 10) {
    Arena arena;
    arena.dice.fix(Roll::Damage, roll);
    auto& ann = arena.player("Ann").level(level).with(Stat::Luck, luck).wields(weapon);
    return ann.swings_at(arena.npc("post"));
}

TEST_CASE("a weapon's class sets its band", "[D1]") {
    CHECK(swing_with("sword", 0).damage == 4);
    CHECK(swing_with("sword", 1).damage == 10);
    CHECK(swing_with("masterwork", 0).damage == 12);
    CHECK(swing_with("masterwork", 1).damage == 50);
    CHECK(swing_with("", 0).damage == 2);
    CHECK(swing_with("", 1).damage == 6);
}

TEST_CASE("level moves a roll up to 55% of the way to the top", "[D2]") {
    CHECK(swing_with("masterwork", 0, 1).finished == Approx(12));
    CHECK(swing_with("masterwork", 0, 46).finished == Approx(12 + 38 * 0.25));
    CHECK(swing_with("masterwork", 0, 100).finished == Approx(12 + 38 * 0.55));
    CHECK(swing_with("sword", 0.5, 100).finished == Approx(7 + 3 * 0.55));
}

TEST_CASE("Luck moves it up to 90% of the remaining way, and never past the top", "[D2]") {
    CHECK(swing_with("masterwork", 0, 1, 5).finished == Approx(12));
    CHECK(swing_with("masterwork", 0, 1, 30).finished == Approx(12 + 38 * 0.45));
    CHECK(swing_with("masterwork", 0, 100, 50).finished == Approx(50 - 38 * 0.45 * 0.1));
    CHECK(swing_with("masterwork", 1, 100, 50).finished == Approx(50));
}

TEST_CASE("a bow adds 20% to the roll alone, and has no two-handed bonus", "[D3]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Strength, 50).wields("bow");
    CHECK(ann.swings_at(arena.npc("post")).finished == Approx(7 * 1.2 + 10));
}

TEST_CASE("Strength adds 1 for every 4 above 10, to weapons and fists", "[D4]") {
    const auto damage = [](const char* weapon, int strength) {
        Arena arena;
        auto& ann = arena.player("Ann").with(Stat::Strength, strength).wields(weapon);
        return ann.swings_at(arena.npc("post")).damage;
    };
    CHECK(damage("sword", 2) == 7);
    CHECK(damage("sword", 14) == 8);
    CHECK(damage("sword", 50) == 17);
    CHECK(damage("", 30) == 9);
}

TEST_CASE_METHOD(Bench, "flat bonuses come first, then condition, then percentages", "[D4]") {
    ann.with(Stat::Strength, 18).style("aggressive").wields("sword").under("honed").under("fierce");
    ann.item(Slot::MainHand).edge = 10;
    ann.item(Slot::MainHand).condition = 80;
    const auto swing = ann.swings_at(post);
    CHECK(swing.finished == Approx((7 + 2 + 2 + 1 + 5) * 0.8 * 1.5));
    CHECK(swing.damage == 20);
}

TEST_CASE("a primary-hit bonus is for real swings, and not for proc damage", "[D4]") {
    Arena arena;
    auto& ann = arena.player("Ann").style("offensive").wields("sword");
    arena.dice.always(Roll::Proc);
    CHECK(ann.swings_at(arena.npc("post")).damage == 8);
    CHECK(ann.last_strike().damage == 10);
}

TEST_CASE_METHOD(Bench, "damage is rounded once, at the end", "[D4]") {
    ann.wields("greatsword").under("fierce");
    arena.dice.fix(Roll::Damage, 0.4);
    // 6.4 x 1.5 x 1.33 is 12.8; rounding the roll first would give 12.
    CHECK(ann.swings_at(post).damage == 13);
}

TEST_CASE_METHOD(Bench, "a hit deals at least 1", "[D4]") {
    CHECK(ann.under("feeble").swings_at(post).damage == 1);
}

TEST_CASE("two hands add 33% to the finished blow, bonuses and all", "[D5]") {
    Arena arena;
    auto& ann =
        arena.player("Ann").with(Stat::Strength, 50).style("berserker").wields("greatsword");
    CHECK(ann.swings_at(arena.npc("post")).finished == Approx((7 + 10 + 3) * 1.33));
}

TEST_CASE("the off hand deals half of what its blow would from the main hand", "[D5]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Strength, 46).wields("sword", "masterwork");
    arena.dice.always(Roll::OffHand);
    ann.attacks(arena.npc("post"));
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{7 + 9, (31 + 9) / 2});
}

TEST_CASE("a second weapon swings in 50% of rounds, and a shield or an empty hand never", "[D5]") {
    const auto swings = [](const char* off_hand, double roll) {
        Arena arena;
        arena.dice.fix(Roll::OffHand, roll);
        auto& ann = arena.player("Ann").wields("sword", off_hand);
        ann.attacks(arena.npc("post"));
        return ann.swings().size();
    };
    CHECK(swings("dagger", 0.499) == 2);
    CHECK(swings("dagger", 0.501) == 1);
    CHECK(swings("shield", 0) == 1);
    CHECK(swings("", 0) == 1);
}

} // namespace
} // namespace ninefold::testing

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a swing costs 1 EP, or 2 from level 51, hit or miss", "[E1]") {
    const auto cost = [](int level, double hit_roll) {
        Arena arena;
        arena.dice.fix(Roll::Hit, hit_roll);
        auto& ann = arena.player("Ann").level(level);
        ann.attacks(arena.npc("post"));
        return ann.vitals().ep_spent;
    };
    CHECK(cost(50, 0) == 1);
    CHECK(cost(50, 1) == 1);
    CHECK(cost(51, 0) == 2);
    CHECK(cost(51, 1) == 2);
}

TEST_CASE("each off-hand and flurry swing pays for itself, or is not made", "[E1]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(51).wields("whirler", "dagger");
    arena.dice.always(Roll::OffHand).next(Roll::Proc, {0});
    const auto [ep, swings] = GENERATE(table<int, int>({{1, 0}, {3, 1}, {5, 2}, {6, 3}}));
    ann.with_ep(ep).attacks(arena.npc("post"));
    CHECK(std::ssize(ann.swings()) == swings);
    CHECK(ann.vitals().ep_spent == 2 * swings);
}

/// The EP paid on top of the swings' own.
double upkeep_paid(const Actor& fighter) {
    double paid = fighter.vitals().ep_spent;
    for (const world::Swing& swing : fighter.swings()) {
        paid -= swing.ep;
    }
    return paid;
}

double upkeep_in_20_rounds(const char* style, int level, const char* main = "sword",
                           const char* off = "") {
    Arena arena;
    arena.dice.always(Roll::OffHand);
    auto& ann = arena.player("Ann").level(level).wields(main, off).style(style);
    ann.attacks(arena.npc("post"));
    arena.next_rounds(19);
    return upkeep_paid(ann);
}

TEST_CASE("a style's upkeep is due once a round, however many swings", "[E2]") {
    CHECK(upkeep_in_20_rounds("normal", 100) == 0);
    CHECK(upkeep_in_20_rounds("aetherflow", 100) == 0);
    CHECK(upkeep_in_20_rounds("defensive", 100) == 2);
    CHECK(upkeep_in_20_rounds("bulwark", 100, "sword", "shield") == 4);
    CHECK(upkeep_in_20_rounds("offensive", 100) == 5);
    CHECK(upkeep_in_20_rounds("dirty", 100) == 7);
    CHECK(upkeep_in_20_rounds("duelist", 100, "sword", "dagger") == 8);
    CHECK(upkeep_in_20_rounds("aggressive", 100) == 10);
    CHECK(upkeep_in_20_rounds("reaver", 100, "greatsword") == 12);
    CHECK(upkeep_in_20_rounds("berserker", 100) == 15);
}

TEST_CASE("upkeep is in proportion to level", "[E2]") {
    CHECK(upkeep_in_20_rounds("aggressive", 50) == 5);
    CHECK(upkeep_in_20_rounds("aggressive", 10) == 1);
}

TEST_CASE("a round without an attack has no upkeep", "[E2]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(100).style("berserker");
    ann.types("swing manual");
    arena.npc("troll").attacks(ann);
    arena.next_rounds(5);
    CHECK(ann.vitals().ep_spent == 0);
}

TEST_CASE("upkeep runs on as a fraction across styles, and is charged in whole points", "[E3]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(100).style("berserker");
    ann.attacks(arena.npc("post"));
    CHECK(upkeep_paid(ann) == 0); // 0.75 is owed.
    ann.types("style offensive");
    arena.next_round();
    CHECK(upkeep_paid(ann) == 1);
}

TEST_CASE("a vitality rune discounts upkeep, and not the swings", "[E3]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(100).style("aggressive").wields("sword");
    ann.with_rune("vitality").attacks(arena.npc("post"));
    arena.next_rounds(7);
    CHECK(ann.vitals().ep_spent == 8 * 2 + 2);
}

TEST_CASE("upkeep that cannot be paid is waived, and never owed later", "[E3]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(100).style("aggressive");
    ann.attacks(arena.npc("post"));
    ann.with_ep(2);
    arena.next_round(); // A point falls due, with only enough for the swing.
    ann.with_ep(100);
    arena.next_round();
    CHECK(ann.swings().size() == 3);
    CHECK(upkeep_paid(ann) == 0);
}

} // namespace
} // namespace ninefold::testing

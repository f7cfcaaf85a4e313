#include "shown.hpp"

namespace ninefold::testing {

TEST_CASE("explain walks from the hit roll to the final figure", "[explain][view]") {
    Arena arena;
    arena.dice.fix(Roll::Hit, 0.5);
    auto& ann = arena.player("Ann").with(Stat::Strength, 18).wields("greatsword").under("mock");
    arena.npc("post");
    ann.types("kill post");
    CHECK_THAT(squeezed(ann.types("explain")),
               InOrder({"Your swing at the post, with a greatsword. It cost 1 EP.",
                        "Outright miss 10% chance: no", "level 1 against 1 90%", "Mock -10",
                        "rolled 50, needing under 80", "from 4 to 10 7\n", "Strength +2",
                        "Two-handed +33%", "With bonuses 12", "Critical 5% chance: no",
                        "Result: 12 damage"}));
}

TEST_CASE("explain shows a miss and stops there", "[explain][view]") {
    Arena arena;
    arena.dice.fix(Roll::Hit, 0.75);
    auto& ann = arena.player("Ann").under("blind");
    arena.npc("post");
    ann.types("kill post");
    CHECK_THAT(squeezed(ann.types("explain")),
               InOrder({"Blinded", "rolled 75, needing under 45", "Result: a miss."}) &&
                   !Contains("Damage"));
}

TEST_CASE("explain lists each defence that met the last blow taken", "[explain][G3][G5][view]") {
    Arena arena;
    arena.dice.always(Roll::Critical).always(Roll::Avoid);
    auto& ann = arena.player("Ann").level(25).wields("masterwork");
    auto& bob = arena.player("Bob").as("paladin").level(30).wears("jerkin");
    ann.types("kill bob");
    CHECK_THAT(squeezed(bob.types("explain taken")),
               InOrder({"Ann's swing at you", "the most it could do 50\n",
                        "Level gap -10%, level 25 against 30 45\n", "Parry -60%, a 50% chance 18\n",
                        "Armour -10%, from 48 worn", "16.2\n", "Result: 16 damage"}));
}

TEST_CASE("explain covers abilities", "[explain][C4][view]") {
    Arena arena;
    arena.dice.always(Roll::Critical);
    auto& ann = arena.player("Ann");
    arena.npc("post");
    ann.types("kick post");
    CHECK_THAT(squeezed(ann.types("explain ability")),
               InOrder({"You used kick on the post", "from 87 to 113", "Result: 113 damage"}));
}

TEST_CASE("explain reads what was recorded, whatever has changed since", "[explain][view]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& rat = arena.npc("rat").with_health(1);
    CHECK_THAT(ann.types("explain"), Contains("not swung"));
    ann.types("kill rat");
    REQUIRE_FALSE(rat.exists());
    const std::string first = ann.types("explain");
    ann.level(50).with(Stat::Strength, 50).wields("maul");
    CHECK_THAT(first, Contains("the rat"));
    CHECK(ann.types("explain") == first);
}

} // namespace ninefold::testing

#include "support/arena.hpp"

#include <fmt/core.h>

namespace ninefold::testing {
namespace {

double critical_chance(const char* character_class, int agility) {
    Arena arena;
    auto& ann = arena.player("Ann").as(character_class).with(Stat::Agility, agility);
    return ann.swings_at(arena.npc("post")).critical.chance;
}

TEST_CASE("the critical chance is 5, and 1 for each full 4 Agility above 10", "[C1]") {
    CHECK(critical_chance("warrior", 6) == 5);
    CHECK(critical_chance("warrior", 13) == 5);
    CHECK(critical_chance("warrior", 14) == 6);
    CHECK(critical_chance("warrior", 49) == 14);
    CHECK(critical_chance("warrior", 50) == 15);
}

TEST_CASE("runes and potions add to the critical chance", "[C1]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").with_rune("critical").carries("elixir");
    ann.types("quaff elixir");
    arena.dice.next(Roll::Critical, {0.169, 0.171});
    CHECK(ann.swings_at(arena.npc("post")).critical.happened);
    arena.next_round();
    CHECK_FALSE(ann.last_swing().critical.happened);
}

TEST_CASE("a critical is the most that the attack could have done", "[C2]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Strength, 50);
    auto& post = arena.npc("post");
    arena.dice.always(Roll::Critical).fix(Roll::Damage, GENERATE(0.0, 1.0));

    SECTION("with one hand") {
        CHECK(ann.wields("masterwork").swings_at(post).damage == 60);
    }
    SECTION("with two") {
        CHECK(ann.wields("greatsword").swings_at(post).blow == Approx(20 * 1.33));
    }
    SECTION("with a bow") {
        CHECK(ann.wields("bow").swings_at(post).damage == 22);
    }
    SECTION("with the off hand") {
        arena.dice.always(Roll::OffHand);
        ann.wields("sword", "masterwork").attacks(post);
        CHECK(ann.last_swing().damage == 30);
    }
    SECTION("and defences still meet it") {
        CHECK(ann.wields("masterwork").swings_at(post.level(11)).damage == 48);
    }
}

TEST_CASE("rogues get half of the Agility points", "[C3]") {
    CHECK(critical_chance("rogue", 10) == 5);
    CHECK(critical_chance("rogue", 18) == 6);
    CHECK(critical_chance("rogue", 50) == 10);
}

TEST_CASE("a rogue's weapon critical is 85% of the ceiling, whatever the roll", "[C3]") {
    const auto [data, after_high_roll, explained] =
        GENERATE(table<const char*, double, const char*>(
            {{"{}", 42.5, "so 85% of the most"},
             {R"({"classes": [{"id": "rogue", "critical": {"at_least_the_roll": true}}]})", 46.2,
              "the roll beat 85%"}}));
    Arena arena{std::string_view{data}};
    auto& ann = arena.player("Ann").as("rogue").wields("masterwork");
    arena.world().drill = true; // The blade does not wear.
    arena.dice.always(Roll::Critical).next(Roll::Damage, {0, 0.9});
    CHECK(ann.swings_at(arena.npc("post")).blow == Approx(42.5));
    arena.next_round();
    CHECK(ann.last_swing().blow == Approx(after_high_roll));
    CHECK_THAT(ann.types("explain"), Contains(explained));
}

int ability_damage(const char* command, double roll, int level = 1, int luck = 10) {
    Arena arena;
    auto& ann = arena.player("Ann").level(level).with(Stat::Luck, luck);
    arena.npc("post");
    arena.dice.fix(Roll::Damage, roll);
    ann.types(command);
    return ann.last_strike().damage;
}

TEST_CASE("an ability with one figure rolls 13% either side, and a range is kept", "[C4]") {
    CHECK(ability_damage("kick post", 0) == 87);
    CHECK(ability_damage("kick post", 0.5) == 100);
    CHECK(ability_damage("kick post", 1) == 113);
    CHECK(ability_damage("cast bolt post", 0) == 20);
    CHECK(ability_damage("cast bolt post", 1) == 40);
}

TEST_CASE("Luck pulls an ability's roll, and level does not", "[C4]") {
    CHECK(ability_damage("cast bolt post", 0, 1, 50) == 38);
    CHECK(ability_damage("cast bolt post", 0, 100, 10) == 20);
}

TEST_CASE("an ability crits on the same chance, for the top of its band", "[C4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as(GENERATE("warrior", "rogue")).with(Stat::Agility, 50);
    arena.npc("post");
    arena.dice.always(Roll::Critical);
    ann.types("kick post");
    CHECK(ann.last_strike().damage == 113);
    CHECK(ann.last_strike().critical.chance == ann.last_swing().critical.chance);
}

TEST_CASE("weapon and style procs roll and crit as abilities do", "[C5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("firebrand").style("offensive", 15);
    arena.dice.always(Roll::Proc).fix(Roll::Damage, 0);
    const bool critical = GENERATE(false, true);
    arena.dice.fix(Roll::Critical, critical ? 0 : 1);
    ann.attacks(arena.npc("post"));
    const std::vector expected = critical ? std::vector{113, 27} : std::vector{87, 21};
    CHECK_THAT(each(ann.strikes(), &world::Strike::damage), Catch::UnorderedEquals(expected));
}

TEST_CASE("ticks neither roll nor crit", "[C5]") {
    Arena arena;
    arena.dice.always(Roll::Critical).fix(Roll::Damage, 1);
    arena.player("Ann").under("bleed").under("poison").under("burn").under("regeneration");
    arena.next_round();
    CHECK(each(arena.events<world::Ticked>(), &world::Ticked::amount) == std::vector{2, 5, 10, 5});
}

TEST_CASE("a heal crits on the healer's chance, for 20% more", "[C6]") {
    Arena arena;
    auto& ann = arena.player("Ann").with(Stat::Agility, 50);
    auto& bob = arena.player("Bob").with_health(1);
    arena.dice.next(Roll::Critical, {0.149, 0.151});
    ann.types("cast mend bob");
    CHECK(bob.vitals().health == 121);
    ann.types("cast mend bob");
    arena.next_round();
    CHECK(each(arena.events<world::Healing>(), &world::Healing::amount) == std::vector{120, 100});
}

TEST_CASE("giver and receiver see a critical's star, and onlookers never do", "[C7]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("masterwork");
    auto& bob = arena.player("Bob").with_health(500);
    auto& cat = arena.player("Cat");
    ann.types("numbers on");
    cat.types("numbers on");
    arena.dice.next(Roll::Critical, {0});
    arena.forget();

    SECTION("for a swing") {
        ann.types("kill bob");
        CHECK_THAT(ann.saw(), Contains("You slash Bob. [*] (50)\n"));
        CHECK_THAT(bob.saw(), Contains("Ann slashes you. [*]\n"));
    }
    SECTION("for a skill") {
        ann.types("kick bob");
        CHECK_THAT(ann.saw(), Contains("You kick Bob. [*] (113)\n"));
        CHECK_THAT(bob.saw(), Contains("Ann kicks you. [*]\n"));
    }
    SECTION("for a heal") {
        ann.types("cast mend bob");
        CHECK_THAT(ann.saw(), InOrder({"You mend Bob. [*] (", "120)\n"}));
        CHECK_THAT(bob.saw(), Contains("Ann mends you. [*]\n"));
    }
    CHECK_THAT(cat.saw(), Contains("Ann") && !Contains("[*]"));
}

TEST_CASE("the star is red, and a plain hit has none", "[C7]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    ann.types("colour on");
    CHECK_THAT(ann.types("kill post"), !Contains("[*]"));
    arena.dice.always(Roll::Critical);
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("31m[*]") || Contains("31m [*]"));
}

TEST_CASE("a special critical has its own chance and payoff, on top of the usual one", "[C8]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& post = arena.npc("post");

    SECTION("not this time") {
        arena.dice.fix(Roll::SpecialCritical, 0.101).always(Roll::Critical);
        ann.types("shiv post");
        CHECK(ann.last_strike().damage == 113);
        CHECK_FALSE(post.is_under("bleed"));
    }
    SECTION("alone") {
        arena.dice.fix(Roll::SpecialCritical, 0.099);
        CHECK_THAT(ann.types("shiv post"), Contains("The blade finds a gap!"));
        CHECK(ann.last_strike().damage == 200);
        CHECK(post.is_under("bleed"));
    }
    SECTION("both at once") {
        arena.dice.always(Roll::SpecialCritical).always(Roll::Critical);
        ann.types("shiv post");
        CHECK(ann.last_strike().damage == 226);
    }
}

TEST_CASE("a roll on the critical chance sizes a flurry", "[C9]") {
    const auto extra_swings = [](const char* size, bool critical, double range_roll = 0) {
        Arena arena{fmt::format(R"({{"items": [{{"id": "whirler", "procs": [{{"on": ["hit"],
                                    "actions": [{{"do": "flurry", {}}}]}}]}}]}})",
                                size)};
        arena.dice.fix(Roll::Critical, critical ? 0.049 : 0.051).fix(Roll::Choice, range_roll);
        auto& ann = arena.player("Ann").wields("whirler");
        ann.attacks(arena.npc("post"));
        return std::ranges::count(each(ann.swings(), &world::Swing::kind), SwingKind::Flurry);
    };
    CHECK(extra_swings(R"("of": 2)", false) == 1);
    CHECK(extra_swings(R"("of": 2)", true) == 2);
    CHECK(extra_swings(R"("of": 3)", false) == 2);
    CHECK(extra_swings(R"("of": 3)", true) == 3);
    CHECK(extra_swings(R"("of": 1, "up_to": 2)", false, 0) == 1);
    CHECK(extra_swings(R"("of": 1, "up_to": 2)", false, 1) == 2);
    CHECK(extra_swings(R"("of": 1, "up_to": 2)", true) == 3);
}

TEST_CASE("a critical flurry has the star on its own line, and its swings are real", "[C9]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("whirler");
    arena.npc("post");
    arena.dice.next(Roll::Proc, {0}).next(Roll::Critical, {1, 0}).next(Roll::Hit, {0, 0, 1});
    CHECK_THAT(ann.types("kill post"),
               InOrder({"You slash the post.\n", "Your blade whirls. [*]\n", "the post.\n"}));
    CHECK(each(ann.swings(), &world::Swing::damage) == std::vector{7, 7, 0});
}

} // namespace
} // namespace ninefold::testing

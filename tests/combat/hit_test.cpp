#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a flat 5% of swings miss whatever the level gap, and 10% with two hands", "[H1]") {
    const auto lands = [](const char* weapon, double roll) {
        Arena arena;
        arena.dice.fix(Roll::FlatMiss, roll);
        auto& ann = arena.player("Ann").level(100).wields(weapon);
        return ann.swings_at(arena.npc("post")).result == SwingResult::Hit;
    };
    CHECK_FALSE(lands("sword", 0.049));
    CHECK(lands("sword", 0.051));
    CHECK_FALSE(lands("greatsword", 0.099));
    CHECK(lands("greatsword", 0.101));
    CHECK_FALSE(lands("bow", 0.099));
    CHECK(lands("bow", 0.101));
}

TEST_CASE("there is no flat miss against a level 0 dummy", "[H1]") {
    Arena arena;
    arena.dice.always(Roll::FlatMiss);
    auto& ann = arena.player("Ann").wields(GENERATE("sword", "greatsword"));
    CHECK(ann.swings_at(arena.npc("dummy")).result == SwingResult::Hit);
}

TEST_CASE("the hit chance is 90, and 2 for each level of lead, held to 5..95", "[H2]") {
    const auto chance = [](int attacker, int defender) {
        Arena arena;
        auto& post = arena.npc("post").level(defender);
        return arena.player("Ann").level(attacker).swings_at(post).hit.chance;
    };
    CHECK(chance(20, 20) == 90);
    CHECK(chance(22, 20) == 94);
    CHECK(chance(23, 20) == 95);
    CHECK(chance(10, 20) == 70);
    CHECK(chance(1, 43) == 6);
    CHECK(chance(1, 100) == 5);
}

TEST_CASE("a swing lands when its roll is under the hit chance", "[H2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& post = arena.npc("post");
    arena.dice.next(Roll::Hit, {0.899, 0.901});
    ann.attacks(post);
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::result) ==
          std::vector{SwingResult::Hit, SwingResult::Missed});
    CHECK(post->sheet.max_health - post.vitals().health == 4);
}

TEST_CASE("equals land 85.5% of one-handed swings and 81% of two-handed ones", "[H1][H2]") {
    const auto landed = [](const char* weapon) {
        Arena arena;
        arena.dice.seed(1);
        arena.world().drill = true;
        auto& ann = arena.player("Ann").wields(weapon);
        ann.attacks(arena.npc("post"));
        arena.next_rounds(3999);
        const auto results = each(ann.swings(), &world::Swing::result);
        return static_cast<double>(std::ranges::count(results, SwingResult::Hit)) / 40;
    };
    // Three standard errors.
    CHECK(landed("sword") == Approx(85.5).margin(1.7));
    CHECK(landed("greatsword") == Approx(81).margin(1.9));
}

double hit_chance_under(std::initializer_list<const char*> effects, int level = 50) {
    Arena arena;
    auto& ann = arena.player("Ann").level(level);
    for (const char* effect : effects) {
        ann.under(effect);
    }
    return ann.swings_at(arena.npc("post").level(50)).hit.chance;
}

TEST_CASE("effects move the hit chance by points", "[H3]") {
    CHECK(hit_chance_under({"mock"}) == 80);
    CHECK(hit_chance_under({"deafen"}) == 75);
    CHECK(hit_chance_under({"dirge"}) == 85);
    CHECK(hit_chance_under({"blessing"}) == 95);
    CHECK(hit_chance_under({"mock", "deafen", "dirge", "blessing"}) == 65);
}

TEST_CASE("an accuracy rune adds to the hit chance", "[H3]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").with_rune("accuracy");
    CHECK(ann.swings_at(arena.npc("post")).hit.chance == 93);
}

TEST_CASE("blindness halves the hit chance once, after the points", "[H3]") {
    CHECK(hit_chance_under({"blind"}) == 45);
    CHECK(hit_chance_under({"flash"}) == 45);
    CHECK(hit_chance_under({"blind", "flash"}) == 45);
    CHECK(hit_chance_under({"blind", "mock"}) == 40);

    Arena arena;
    auto& ann = arena.player("Ann").under("blind");
    ann.types("aim up");
    CHECK(ann.swings_at(arena.npc("post")).hit.chance == 50);
}

TEST_CASE("effects start from the held chance, and the result is held again", "[H3]") {
    CHECK(hit_chance_under({"mock"}, 100) == 85);
    CHECK(hit_chance_under({"blessing"}, 100) == 95);
    CHECK(hit_chance_under({"blessing"}, 1) == 10);
    CHECK(hit_chance_under({"deafen", "blind"}, 1) == 5);
}

TEST_CASE("an NPC that rarely misses has a ceiling of 99, and still the flat miss", "[H4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& marksman = arena.npc("marksman").level(20).under("blessing");
    auto& troll = arena.npc("troll").level(20);
    marksman.attacks(ann);
    troll.attacks(ann);
    arena.dice.always(Roll::FlatMiss);
    arena.next_round();
    CHECK(marksman.last_swing().hit.chance == 99);
    CHECK(troll.last_swing().hit.chance == 95);
    CHECK(marksman.last_swing().result == SwingResult::Missed);
}

} // namespace
} // namespace ninefold::testing

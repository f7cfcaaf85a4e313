#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("each room keeps its own clock, started by its first blow", "[R2]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in("field");
    arena.npc("post");
    arena.npc("post").in("field");
    ann.types("kill post");
    arena.wait(700ms);
    bob.types("kill post");
    arena.wait(4s);
    CHECK(times(ann.swings()) == Times{0, 2000, 4000});
    CHECK(times(bob.swings()) == Times{700, 2700, 4700});
}

TEST_CASE("separate fights in one room resolve in its one tick", "[R2][R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("post");
    arena.npc("troll");
    ann.types("kill post");
    arena.wait(700ms);
    bob.types("kill troll");
    CHECK(bob.swings().empty());
    arena.wait(4s);
    CHECK(times(bob.swings()) == Times{2000, 4000});
}

TEST_CASE("an ability in a quiet room runs the first round at once", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    arena.wait(300ms);
    CHECK_THAT(ann.types("kick troll"), InOrder({"You kick", "You hit", "Health:"}));
    CHECK(times(ann.strikes()) == Times{300});
}

TEST_CASE("rounds do not drift when the server wakes late for each", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    ann.types("kill post");
    for (int round = 0; round < 3; ++round) {
        arena.stall(2150ms);
    }
    CHECK(times(ann.swings()) == Times{0, 2000, 4000, 6000});
}

TEST_CASE("after a stall, missed rounds are dropped and not run in a burst", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    ann.types("kill post");
    ann.under("poison");
    arena.forget();
    arena.stall(11s);
    CHECK(ann.swings().size() == 1);
    CHECK(arena.events<world::Ticked>().size() == 1);

    arena.forget();
    arena.wait(4s);
    CHECK(times(ann.swings()) == Times{12000, 14000});
}

TEST_CASE("a quiet room runs no rounds", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("rat").with_health(1);
    ann.types("kill rat");
    CHECK(arena.room("yard").clock.next_round == never);
    arena.wait(60s);
    CHECK(times(arena.events<world::RoundEnded>()) == Times{0});
}

TEST_CASE("a ticking effect keeps the clock running, and no longer than it lasts", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann").in("shrine").with_health(1);
    ann.types("cast renew");
    arena.wait(60s);
    CHECK(times(arena.events<world::Ticked>()) == Times{0, 2000, 4000});
    CHECK(arena.events<world::RoundEnded>().size() <= 4);
}

TEST_CASE("a room's rounds are never under two seconds apart", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("rat").with_health(1);
    arena.npc("troll");
    ann.types("kill rat");
    arena.wait(500ms);

    SECTION("for a new fight") {
        bob.types("kill troll");
        arena.wait(2s);
        CHECK(times(bob.swings()) == Times{2000});
    }
    SECTION("for a queued action") {
        bob.types("cast mend");
        arena.wait(2s);
        CHECK(times(arena.events<world::Healing>()) == Times{2000});
    }
}

TEST_CASE("no one acts in two rounds under two seconds apart, though they can be hit", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("rat").with_health(1);
    auto& troll = arena.npc("troll").in("field");
    ann.types("kill rat");
    arena.wait(500ms);
    ann.types("north");
    arena.forget();

    troll.attacks(ann);
    ann.types("kick");
    arena.wait(2s);
    CHECK(times(troll.swings()) == Times{500, 2500});
    CHECK(times(ann.swings()) == Times{2500});
    CHECK(times(ann.strikes()) == Times{2500});
}

TEST_CASE("someone who has to sit a first round out is told that the order stands", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll").in("field");
    ann.types("cast mend");
    arena.wait(500ms);
    ann.types("north");
    const auto [line, answer] = GENERATE(table<const char*, const char*>(
        {{"kill troll", "attack.next_round"}, {"kick troll", "ability.queued"}}));
    ann.types(line);
    CHECK(ann.was_told(answer));
}

TEST_CASE("running from room to room wins no extra spell", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("cast mend");
    arena.wait(500ms);
    ann.types("north");
    ann.types("cast mend");
    arena.wait(5s);
    const Times heals = times(arena.events<world::Healing>());
    REQUIRE(heals.size() == 2);
    CHECK(heals[1] - heals[0] >= 2000);
}

TEST_CASE("stepping out and back wins no swing", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("dummy");
    for (int trip = 0; trip < 12; ++trip) {
        ann.types("kill dummy");
        arena.wait(500ms);
        ann.types("stop");
        ann.types("north");
        ann.types("south");
    }
    CHECK(times(ann.swings()) == Times{0, 2000, 4000, 6000});
}

TEST_CASE("poison ticks once in every two seconds, however its bearer moves", "[R3]") {
    const Duration stride{GENERATE(100, 700, 1900, 2000, 2100)};
    CAPTURE(stride.count());
    Arena arena;
    auto& ann = arena.player("Ann");
    // Both rooms are busy, and out of step.
    arena.player("Bob").attacks(arena.npc("post"));
    arena.wait(1300ms);
    arena.player("Cat").in("field").attacks(arena.npc("post").in("field"));
    arena.wait(200ms);

    ann.under("poison", 20s);
    while (arena.now() < Instant{30s}) {
        ann.types(ann.is_in("yard") ? "north" : "south");
        arena.wait(stride);
    }
    const Times ticks = times(arena.events<world::Ticked>());
    REQUIRE(ticks.size() == 10);
    Duration::rep due = 1500;
    for (const Duration::rep tick : ticks) {
        CHECK(tick >= due);
        CHECK(tick <= (due += 2000));
    }
}

TEST_CASE("what lasts 4 s ends two rounds on, at the phase in which it began", "[R3][W8]") {
    Arena arena{R"({"npcs": [{"id": "troll", "procs": [{"on": ["hit"], "chance": 10,
                    "actions": [{"do": "apply", "effect": "petrify"}]}]}]})"};
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");

    SECTION("begun in phase 1, it is over by the attacks of that round") {
        ann.types("bash troll");
        arena.next_rounds(2);
        CHECK(times(troll.swings()) == Times{4000});
    }
    SECTION("begun in phase 6, it still holds in that round's phase 2") {
        arena.dice.next(Roll::Proc, {0});
        ann.types("kill troll");
        arena.next_rounds(3);
        CHECK(times(ann.swings()) == Times{0, 6000});
    }
}

TEST_CASE("a cooldown of 10 s is ready from the start of the fifth round after", "[R3]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    for (int round = 0; round < 6; ++round) {
        ann.types("bash post");
        arena.next_round();
    }
    CHECK(times(arena.events<world::AbilityUsed>()) == Times{0, 10000});
}

} // namespace
} // namespace ninefold::testing

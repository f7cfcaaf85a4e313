#include "support/arena.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

TEST_CASE("an aggressive NPC attacks once the room has been shown", "[ai][L2]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    arena.npc("wolf").in("field");
    CHECK_THAT(ann.types("north"), InOrder({"The Field", "The wolf bites you"}));
}

TEST_CASE("an aggressive NPC lists every player that it sees", "[ai][L2]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    Actor& bob = arena.player("Bob");
    Actor& wolf = arena.npc("wolf");
    arena.wait(1ms);
    CHECK(wolf->fight.target == ann.handle());
    CHECK_FALSE(bob->fight.engaged);
    CHECK(bob->fight.enemies.size() == 1);
}

TEST_CASE("an aggressive NPC keeps the peace of a peaceful room", "[ai][A2]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    arena.npc("wolf").in("shrine");
    ann.types("south");
    arena.next_round();
    CHECK(ann->fight.enemies.empty());
}

TEST_CASE("the hidden and the sneaking are attacked only once that ends", "[ai]") {
    Arena arena;
    Actor& ann = arena.player("Ann").under(GENERATE("hidden", "sneaking"), 10s);
    arena.npc("wolf");
    arena.wait(9s);
    CHECK(ann->fight.enemies.empty());
    arena.wait(2s);
    CHECK(ann->fight.engaged);
}

TEST_CASE("an aggressive NPC attacks whoever is there when it returns to life", "[ai][W4]") {
    Arena arena;
    arena.populate();
    Actor& ann = arena.player("Ann").level(50).wields("masterwork").in("den");
    arena.wait(30s);
    REQUIRE_FALSE(ann->fight.engaged);
    arena.forget();
    arena.wait(40s);
    CHECK_FALSE(ann.swings().empty());
}

TEST_CASE("an NPC resumes on an enemy who is back within a minute", "[ai][L2]") {
    Arena arena;
    Actor& ann = arena.player("Ann");
    arena.npc("troll");
    ann.types("kill troll");
    ann.in("field");
    const bool soon = GENERATE(true, false);
    arena.wait(soon ? 59s : 61s);
    ann.types("south");
    CHECK(ann->fight.engaged == soon);
}

TEST_CASE("a horde attacks together, and stands down and forgets together", "[L2]") {
    constexpr std::size_t wolves = 300;
    Arena arena;
    auto& ann = arena.player("Ann").level(100).in("lane");
    for (std::size_t placed = 0; placed < wolves; ++placed) {
        arena.npc("wolf");
    }
    arena.dice.never(Roll::Hit);
    ann.types("west");
    CHECK(arena.room("yard").fighters.size() == wolves + 1);
    CHECK(ann->fight.enemies.size() == wolves);
    ann.in("lane");
    CHECK(arena.room("yard").fighters.empty());
    CHECK(arena.room("yard").players.empty());
    arena.wait(60s);
    ann.in("field");
    CHECK(ann->fight.enemies.empty());
}

} // namespace ninefold::testing

#include "support/arena.hpp"

using namespace ninefold;
using namespace ninefold::testing;

TEST_CASE("walking shows the new room first, and tells both rooms") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat").in("field");
    CHECK_THAT(ann.types("north"), Catch::StartsWith("The Field"));
    CHECK_THAT(bob.saw(), Contains("Ann leaves north."));
    CHECK_THAT(cat.saw(), Contains("Ann arrives from the south."));
    CHECK_THAT(ann.types("up"), Catch::StartsWith("You can't go that way."));
}

TEST_CASE("no one walks while fighting, rooted, stunned or seated", "[L1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    SECTION("fighting") {
        arena.npc("troll").attacks(ann);
    }
    SECTION("rooted") {
        ann.under("root");
    }
    SECTION("stunned") {
        ann.under("stun");
    }
    SECTION("seated") {
        ann.types("sit");
    }
    CHECK_FALSE(ann.types("north").empty());
    CHECK(ann.is_in("yard"));
}

TEST_CASE("flight waits for the next tick, takes the retinue, and needs an exit", "[L1]") {
    Arena arena;
    const bool trapped = GENERATE(false, true);
    const std::string room = trapped ? "cell" : "field";
    auto& ann = arena.player("Ann").in(room);
    auto& hound = arena.npc("hound").in(room).owned_by(ann, content::Bond::Pet);
    arena.npc("troll").in(room).attacks(ann);
    ann.types("flee");
    CHECK(ann.is_in(room));
    arena.next_round();
    CHECK(ann.is_in(trapped ? "cell" : "yard"));
    CHECK(hound->room == ann->room);
    CHECK(ann.was_told("move.no_way_out") == trapped);
}

TEST_CASE("a step costs EP on foot and none mounted, and no one is too tired", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_ep(10);
    ann.types("north");
    CHECK(ann.vitals().ep == Approx(9.5));
    arena.npc("horse").in("field").owned_by(ann, content::Bond::Mount);
    ann.types("mount");
    ann.types("south");
    CHECK(ann.vitals().ep == Approx(9.5));
    ann.types("dismount");
    ann.with_ep(0).types("north");
    CHECK(ann.is_in("field"));
}

TEST_CASE("a sneak comes and goes unnoticed, but not in combat mode", "[M1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    ann.types("ready");
    CHECK_THAT(ann.types("sneak"), Contains("combat mode"));
    ann.types("sheathe");
    ann.types("sneak");
    arena.forget();
    ann.types("north");
    ann.types("south");
    CHECK(bob.saw().empty());
}

TEST_CASE("hiding takes time, and ends with a move or a deed") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("pebble");
    auto& bob = arena.player("Bob");
    ann.types("hide");
    CHECK_THAT(bob.types("consider ann"), Contains("level 1"));
    arena.wait(2s);
    CHECK_THAT(bob.types("consider ann"), Contains("no one like that"));
    ann.types(GENERATE("north", "drop pebble"));
    CHECK_FALSE(ann.is_under("hidden"));
}

TEST_CASE("an aggressive NPC attacks a hider who gives herself away", "[L2]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("pebble").under("hidden");
    arena.npc("wolf");
    arena.wait(4s);
    CHECK_FALSE(ann->fight.engaged);
    ann.types("drop pebble");
    CHECK(ann->fight.engaged);
}

TEST_CASE("recall takes 4 s and goes to the last sanctuary visited", "[W4]") {
    Arena arena{R"({"area": {"id": "hill"}, "rooms": [
        {"id": "top", "name": "Top", "description": "Bare.", "exits": {"east": "chapel"}},
        {"id": "chapel", "name": "Chapel", "description": "Calm.", "flags": ["sanctuary"], "exits": {"west": "top"}}]})"};
    auto& ann = arena.player("Ann").in("top");
    CHECK_THAT(ann.types("east"), Contains("now your sanctuary"));
    ann.types("west");
    ann.types("recall");
    arena.wait(3999ms);
    CHECK(ann.is_in("top"));
    arena.wait(1ms);
    CHECK(ann.is_in("chapel"));
}

TEST_CASE("moving or being attacked breaks off a recall") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.types("recall");
    SECTION("moving") {
        ann.types("north");
    }
    SECTION("attacked") {
        arena.npc("troll").attacks(ann);
    }
    arena.wait(10s);
    CHECK_FALSE(ann.is_in("shrine"));
}

TEST_CASE("a fight refuses recalling, resting, sleeping, mounting and dressing", "[R7]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("horse").owned_by(ann, content::Bond::Mount);
    arena.npc("troll").attacks(ann);
    CHECK_THAT(ann.types(GENERATE("recall", "rest", "sleep", "mount", "dress")),
               Contains("a fight"));
    CHECK(ann->posture == world::Posture::Standing);
    CHECK_FALSE(ann->busy);
    CHECK_FALSE(ann->mount);
}

TEST_CASE("each posture recovers at its own rate, for the time spent in it", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(100);
    arena.wait(10s); // 0.7% a second of 1,000.
    ann.types("rest");
    arena.wait(10s); // 3%.
    ann.types("stand");
    CHECK(ann.vitals().health == Approx(100 + 70 + 300));
}

TEST_CASE("a player is told on crossing into other rules, and only then", "[K1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("west"), Contains("skirmish rules", Catch::CaseSensitive::No));
    CHECK_THAT(ann.types("east"), Contains("classic rules", Catch::CaseSensitive::No));
    CHECK_THAT(ann.types("east"), !Contains("rules"));
}

TEST_CASE("every refused step begins with a line that Mudlet's mapper knows, and says why") {
    Arena arena;
    auto& ann = arena.player("Ann");
    std::string why;
    SECTION("fighting") {
        arena.npc("ogre");
        ann.types("kill ogre");
        why = "out of a fight";
    }
    SECTION("a pet fighting") {
        arena.npc("rat").owned_by(ann, Bond::Pet)->fight.engaged = true;
        why = "still fighting";
    }
    SECTION("stunned") {
        ann.under("stun");
        why = "muscle";
    }
    SECTION("rooted") {
        ann.under("root");
        why = "held fast";
    }
    SECTION("sitting") {
        ann.types("sit");
        why = "stand up";
    }
    SECTION("asleep") {
        ann.types("sleep");
        why = "asleep";
    }
    CHECK_THAT(ann.types("north"), Catch::StartsWith("You can't go that way.\n") && Contains(why));
    CHECK(ann.is_in("yard"));
}

TEST_CASE("only so many followers come along on a step, but a party always does") {
    Arena arena{R"({"server": {"most_followers": 2}})"};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cyd = arena.player("Cyd");
    auto& dan = arena.player("Dan");
    auto& eve = arena.player("Eve").in_party_of(ann);
    bob.types("follow ann");
    cyd.types("follow bob");
    dan.types("follow ann");
    ann.types("north");
    CHECK((bob.is_in("field") && cyd.is_in("field") && eve.is_in("field")));
    CHECK(dan.is_in("yard"));
    CHECK_THAT(dan.saw(), Contains("Ann goes north without you."));
}

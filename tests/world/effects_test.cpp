#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

std::vector<int> tick_amounts(const Arena& arena) {
    return each(arena.events<world::Ticked>(), &world::Ticked::amount);
}

TEST_CASE("an effect says when it starts and ends, and ends on time out of combat", "[W8]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("stun", 5s);
    arena.wait(4999ms);
    CHECK(ann.is_under("stun"));
    arena.wait(2ms);
    CHECK_FALSE(ann.is_under("stun"));
    CHECK_THAT(ann.saw(), InOrder({"You are stunned.", "You come round."}));
}

TEST_CASE("a refreshing effect lasts longer when repeated, and is no stronger", "[W8]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("poison", 6s);
    arena.wait(3s);
    ann.under("poison", 7s).under("poison", 1s);
    arena.wait(20s);
    CHECK(times(arena.events<world::Ticked>()) == Times{0, 2000, 4000, 6000, 8000});
    CHECK(tick_amounts(arena) == std::vector(5, 5));
}

TEST_CASE("a stacking effect counts once more each time, up to its limit", "[W8]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    for (int cut = 0; cut < 4; ++cut) {
        ann.under("bleed", 6s);
        arena.next_round();
    }
    CHECK(tick_amounts(arena) == std::vector{2, 4, 6, 6});
}

TEST_CASE("an effect that ignores repeats keeps its first end", "[W8]") {
    Arena arena;
    arena.player("Ann").under("burn", 4s).under("burn", 20s);
    arena.wait(20s);
    CHECK(tick_amounts(arena) == std::vector{10, 10});
}

TEST_CASE("an effect ends any other of its group, and can lead to another", "[W8]") {
    Arena arena{R"({"effects": [{"id": "jig", "group": "dance"},
                                {"id": "reel", "group": "dance", "then": "low-vigour"}]})"};
    auto& ann = arena.player("Ann").under("jig").under("reel", 2s);
    CHECK_FALSE(ann.is_under("jig"));
    arena.wait(3s);
    CHECK(ann.is_under("low-vigour"));
}

TEST_CASE("an effect that replaces the one that leads to it is there once", "[W8]") {
    Arena arena{R"({"effects": [{"id": "jig", "group": "dance", "then": "reel"},
                                {"id": "reel", "group": "dance"}]})"};
    auto& ann = arena.player("Ann").under("jig").under("reel");
    CHECK(ann->effects.size() == 1);
    CHECK(ann.is_under("reel"));
}

TEST_CASE("a replaced effect does not lead to a rival of its replacement", "[W8]") {
    Arena arena{R"({"effects": [{"id": "jig", "group": "dance", "then": "waltz"},
                                {"id": "reel", "group": "dance"},
                                {"id": "waltz", "group": "dance"}]})"};
    auto& ann = arena.player("Ann").under("jig").under("reel");
    CHECK(ann->effects.size() == 1);
    CHECK(ann.is_under("reel"));
}

TEST_CASE("after a stun, knockdown or petrify, all three fail for a round", "[W8]") {
    const char* first = GENERATE("stun", "knockdown", "petrify");
    const char* second = GENERATE("stun", "knockdown", "petrify");
    CAPTURE(first, second);
    Arena arena;
    auto& ann = arena.player("Ann").under(first, 2s);
    arena.wait(3900ms);
    CHECK_FALSE(ann.under(second).is_under(second));
    arena.wait(200ms);
    CHECK(ann.under(second).is_under(second));
}

TEST_CASE("no number of stuns can hold a fighter for ever", "[W8]") {
    Arena arena{R"({"abilities": [{"id": "bash", "cooldown_seconds": 0, "cost": {"ep": 0}}]})"};
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.types("bash troll");
    for (int round = 0; round < 8; ++round) {
        ann.types("bash");
        arena.next_round();
    }
    CHECK(times(troll.swings()) == Times{4000, 10000, 16000});
}

TEST_CASE("silence stops spells, and not skills", "[W8]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("silence");
    arena.npc("post");
    ann.types("cast bolt post");
    CHECK(ann.strikes().empty());
    ann.types("kick post");
    CHECK(ann.strikes().size() == 1);
}

TEST_CASE("a hobble stops flight; a root stops steps as well", "[W8][L1]") {
    const std::string_view effect = GENERATE("hobble", "root");
    Arena arena;
    auto& ann = arena.player("Ann").under(effect);
    ann.attacks(arena.npc("troll"));
    ann.types("flee");
    ann.types("step left");
    arena.next_round();
    CHECK(ann.is_in("yard"));
    CHECK(ann->stance.spot == (effect == "root" ? rules::Spot::Centre : rules::Spot::Left));
}

TEST_CASE("fear forces flight, on players and NPCs alike", "[W8][L1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.attacks(troll);
    auto& afraid = (GENERATE(true, false) ? ann : troll).under("fear", 4s);
    arena.next_round();
    CHECK(afraid.is_in("field"));
}

TEST_CASE("a resistance meets hits and ticks of its own type", "[W8][W5]") {
    Arena arena;
    arena.player("Ann").wears("ring").under("burn").under("poison");
    auto& bob = arena.player("Bob");
    bob.types("cast bolt ann");
    CHECK(bob.last_strike().damage == 15);
    CHECK(tick_amounts(arena) == std::vector{5, 5});
}

TEST_CASE("a tick can kill where no one is fighting", "[W8]") {
    Arena arena;
    auto& rat = arena.npc("rat").with_health(7).under("poison");
    arena.wait(2s);
    CHECK_FALSE(rat.exists());
    CHECK(times(arena.events<world::Died>()) == Times{2000});
}

} // namespace
} // namespace ninefold::testing

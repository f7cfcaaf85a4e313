#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("health and SP grow with level, class and stats", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").level(51);
    CHECK(ann->sheet.max_health == 1500);
    CHECK(ann->sheet.max_sp == 150);
    CHECK(ann.with(Stat::Constitution, 30)->sheet.max_health == 1800);
    CHECK(ann.with(Stat::Wisdom, 30)->sheet.max_sp == 150);
    CHECK(ann.as("cleric")->sheet.max_sp == 180);
}

TEST_CASE("maximum EP is 50 and 2 a level", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    CHECK(ann->sheet.max_ep == 52);
    CHECK(ann.level(37)->sheet.max_ep == 124);
    CHECK(ann.level(100)->sheet.max_ep == 250);
}

TEST_CASE("a round gives back one and a half swings of EP, or half that with low vigour", "[W1]") {
    const auto regained = [](int level, bool low_vigour) {
        Arena arena;
        auto& ann = arena.player("Ann").level(level).with_ep(10);
        if (low_vigour) {
            ann.under("low-vigour");
        }
        ann.attacks(arena.npc("post"));
        return ann.vitals().ep + ann.vitals().ep_spent - 10;
    };
    CHECK(regained(50, false) == 1.5);
    CHECK(regained(51, false) == 3);
    CHECK(regained(50, true) == 0.75);
}

TEST_CASE("time alone heals no one in a fight", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(100);
    ann.attacks(arena.npc("dummy"));
    arena.wait(20s);
    ann.types("stop");
    CHECK(ann.vitals().health == 100);
}

TEST_CASE("resting restores all three several times faster than standing", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(1).with_sp(0).with_ep(0);
    auto& bob = arena.player("Bob").with_health(1).with_sp(0).with_ep(0);
    bob.types("rest");
    arena.wait(10s);
    CHECK(ann.vitals().health == Approx(71));
    CHECK(bob.vitals().health == Approx(301));
    CHECK(bob.vitals().sp > 4 * ann.vitals().sp);
    CHECK(bob.vitals().ep > 4 * ann.vitals().ep);
}

TEST_CASE("recovery is worked out from the time that passed, with no timer", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(100);
    arena.wait(10s);
    CHECK(arena.world().agenda.timers.size() == 0);
    ann.types("rest"); // The ten seconds just gone count at the standing rate.
    arena.wait(10s);
    CHECK(ann.vitals().health == Approx(100 + 70 + 300));
    arena.wait(24h);
    CHECK(ann.vitals().health == 1000);
}

TEST_CASE("low vigour halves EP recovery out of combat too, and nothing else", "[W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_health(1).with_ep(0);
    auto& bob = arena.player("Bob").with_health(1).with_ep(0).under("low-vigour");
    arena.wait(20s);
    CHECK(bob.vitals().ep == Approx(ann.vitals().ep / 2));
    CHECK(bob.vitals().health == ann.vitals().health);
}

} // namespace
} // namespace ninefold::testing

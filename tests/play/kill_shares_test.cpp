#include "support/arena.hpp"

#include "ninefold/world/vitals.hpp"

namespace ninefold::testing {
namespace {

/// An ogre of level 10, which has 85 health and is worth 110 to an equal.
struct SharedKill {
    void deals(Actor& dealer, int damage) {
        world::wound(arena.world(), *ogre, damage, dealer.handle());
    }

    std::int64_t earned(const Actor& player) {
        arena.next_round();
        REQUIRE_FALSE(ogre.exists());
        return player->player->experience;
    }

    Arena arena;
    Actor& ogre = arena.npc("ogre");
    Actor& ann = arena.player("Ann").level(10);
    Actor& bob = arena.player("Bob").level(10);
};

TEST_CASE_METHOD(SharedKill, "strangers share by damage, and overkill counts for nothing", "[W3]") {
    ann.types("autoloot on");
    bob.types("autoloot on");
    deals(ann, 68);
    deals(bob, 1000);
    CHECK(earned(ann) == 88);
    CHECK(earned(bob) == 22);
    CHECK(ann->coins == 25);
    CHECK(bob->coins == 0);
}

TEST_CASE_METHOD(SharedKill, "one scratch on a stranger's monster earns next to nothing", "[W3]") {
    deals(bob.level(1), 1);
    deals(ann, 84);
    CHECK(earned(bob) == 2); // 140% of an 85th of 110.
    CHECK(earned(ann) == 109);
}

TEST_CASE_METHOD(SharedKill, "damage that has healed earns nothing", "[W3]") {
    deals(bob, 80);
    arena.wait(10min);
    deals(ann, 85);
    CHECK(earned(ann) == 110);
    CHECK(earned(bob) == 0);
}

TEST_CASE_METHOD(SharedKill, "a party pools its damage and its pets', against a stranger's",
                 "[W3]") {
    auto& cat = arena.player("Cat").level(10).in_party_of(ann);
    deals(arena.npc("hound").owned_by(cat, Bond::Pet), 34);
    deals(ann, 34);
    deals(bob, 17);
    CHECK(earned(ann) == 57); // Four fifths of 110, plus 30%, halved.
    CHECK(earned(cat) == 57);
    CHECK(earned(bob) == 22);
}

TEST_CASE_METHOD(SharedKill, "within a party a share goes by level", "[W3]") {
    bob.level(5).in_party_of(ann);
    deals(ann, 85);
    CHECK(earned(ann) == 95); // Two thirds of 110, plus 30%.
    CHECK(earned(bob) == 39); // A third would be 67, but a level 5 pair gets 39 each for an equal.
}

TEST_CASE_METHOD(SharedKill, "being carried pays less than killing an equal alone", "[W3]") {
    const auto [level, for_an_equal] =
        GENERATE(table<int, int>({{2, 30}, {10, 110}, {40, 440}, {80, 880}}));
    ogre.level(99);
    bob.level(level).in_party_of(ann.level(99));
    deals(ann, 1000);
    CHECK(earned(bob) > 0);
    CHECK(earned(bob) < for_an_equal);
}

} // namespace
} // namespace ninefold::testing

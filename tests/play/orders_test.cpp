#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a pet attacks whom it is told to, and makes the manoeuvres that it is told to", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& hound = arena.npc("hound").owned_by(ann, Bond::Pet);
    auto& post = arena.npc("post");
    ann.types("order hound kill post");
    CHECK(hound->fight.target == post.handle());
    CHECK_FALSE(ann->fight.engaged);
    CHECK_FALSE(ann->ridden);
    ann.types("order pet step left");
    ann.types("order all guard top");
    CHECK(hound->stance.spot == rules::Spot::Left);
    CHECK(hound->stance.guard == rules::Zone::Top);
    CHECK_FALSE(ann->stance.guard);
    CHECK_THAT(ann.types("order hound step right"), Contains("already stepped"));
}

TEST_CASE("a pet at heel keeps out of its owner's fights until it is let go", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& hound = arena.npc("hound").owned_by(ann, Bond::Pet);
    arena.npc("post");
    ann.types("order hound stop");
    ann.types("kill post");
    arena.next_round();
    CHECK(hound.swings().empty());
    ann.types("order hound assist");
    arena.next_round();
    CHECK(hound.swings().size() == 1);
    ann.types("order hound heel");
    arena.next_round();
    CHECK(hound.swings().size() == 1);
}

TEST_CASE("an order reaches only one's own fighters, and only as a fighting command", "[W6]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(5);
    auto& bob = arena.player("Bob");
    arena.npc("hound").owned_by(bob, Bond::Pet);
    arena.npc("parrot").owned_by(ann, Bond::Companion);
    CHECK_THAT(ann.types("order"), Contains("Order whom"));
    CHECK_THAT(ann.types("order hound heel"), Contains("no such pet"));
    CHECK_THAT(ann.types("order parrot attack bob"), Contains("no such pet"));
    CHECK_THAT(bob.types("order hound quit"), Contains("The orders are attack"));
    bob.in("shrine");
    arena.npc("imp").in("shrine").owned_by(bob, Bond::Pet);
    arena.npc("rat").in("shrine");
    bob.types("order imp attack rat");
    CHECK(arena.room("shrine").fighters.empty());
}

} // namespace
} // namespace ninefold::testing

#include "support/arena.hpp"

#include "ninefold/world/effects.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a tier can make each immunity in a fight longer than the last", "[W8]") {
    Arena arena{R"({"tiers": [{"id": "endless", "steadied_growth_seconds": 8}]})"};
    auto& ann = arena.player("Ann");
    auto& post = arena.npc("post");
    const auto next_immunity = [&] {
        post.under("stun", 2s);
        arena.next_round();
        const world::ActiveEffect* steadied =
            world::find_effect(*post, arena.id(arena.content().effects, "steadied"));
        REQUIRE(steadied);
        const Duration left = steadied->ends - arena.now();
        arena.wait(left + 2s);
        return left;
    };
    ann.attacks(post);
    CHECK(next_immunity() == 2s);
    CHECK(next_immunity() == 10s);
    CHECK(next_immunity() == 18s);

    ann.types("stop");
    arena.next_round();
    ann.attacks(post);
    CHECK(next_immunity() == 2s);
}

TEST_CASE("a proc or an ability that fails on the immune says why", "[W8][S2]") {
    const auto [state, reason] = GENERATE(table<const char*, const char*>(
        {{"steadied", "The troll is steadied against"}, {"petrify", "helpless already"}}));
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "shield").style("bulwark");
    auto& troll = arena.npc("troll").under(state);
    CHECK_THAT(ann.types("bash troll"), Contains(reason));
    if (!troll->is_helpless()) {
        arena.forget();
        arena.dice.always(Roll::Block).always(Roll::Proc);
        arena.next_round();
        CHECK_THAT(ann.saw(), Contains("steadied against the knockdown"));
    }
    CHECK_FALSE(troll.is_under("stun"));
    CHECK_FALSE(troll.is_under("knockdown"));
}

} // namespace
} // namespace ninefold::testing

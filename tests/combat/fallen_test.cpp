#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("the fallen take no more actions", "[R5]") {
    Arena arena;
    auto& ann = arena.player("Ann");

    SECTION("an NPC felled in phase 2 does not swing in phase 6") {
        auto& rat = arena.npc("rat").with_health(1);
        ann.types("kill rat");
        CHECK(rat.swings().empty());
    }
    SECTION("a player felled in phase 1 loses a queued skill and its swing") {
        auto& bob = arena.player("Bob");
        ann.types("kill Bob");
        bob.with_health(50);
        ann.types("kick");
        bob.types("kick");
        arena.forget();
        arena.next_round();
        CHECK(bob.strikes().empty());
        CHECK(bob.swings().empty());
    }
}

TEST_CASE("the fallen cannot be healed", "[R5]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    ann.types("kill Bob");
    bob.with_health(50).under("regeneration");
    ann.types("kick");
    cat.types("cast mend bob");
    arena.next_round();
    CHECK(arena.events<world::Healing>().empty());
    CHECK(arena.events<world::Ticked>().empty());
    CHECK(arena.events<world::Died>().at(0).victim == bob.handle());
}

TEST_CASE("an ability already queued against the fallen still lands", "[R5]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& rat = arena.npc("rat");
    ann.types("kill rat");
    ann.types("kick rat");
    bob.types("kick rat");
    arena.next_round();
    CHECK(bob.last_strike().defender == rat.handle());
    CHECK(bob.last_strike().damage == 100);
    REQUIRE(arena.events<world::Died>().size() == 1);
    CHECK(arena.events<world::Died>()[0].killer == ann.handle());
}

TEST_CASE("a swing whose target has fallen turns to another enemy", "[R5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "dagger");
    auto& rat = arena.npc("rat");
    auto& troll = arena.npc("troll");
    ann.types("kill rat");
    troll.attacks(ann);
    rat.with_health(1);
    arena.dice.always(Roll::OffHand);
    arena.forget();
    arena.next_round();
    CHECK(each(ann.swings(), &world::Swing::defender) == std::vector{rat.handle(), troll.handle()});
}

TEST_CASE("with no other enemy the swing is not made, and costs nothing", "[R5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "dagger");
    arena.npc("rat").with_health(1);
    arena.npc("troll"); // A bystander is not an enemy.
    arena.dice.always(Roll::OffHand);
    ann.types("kill rat");
    CHECK(ann.swings().size() == 1);
    CHECK(ann.vitals().ep_spent == 1);
}

TEST_CASE("the stunned, knocked down and petrified make no attack in any pass", "[R6]") {
    const char* state = GENERATE("stun", "knockdown", "petrify");
    CAPTURE(state);
    Arena arena;
    auto& ann = arena.player("Ann").as("rogue").level(9).wields("dagger", "dagger");
    auto& troll = arena.npc("troll");
    arena.dice.always(Roll::OffHand).always(Roll::Avoid).always(Roll::Proc);
    ann.types("kill troll"); // She earns a riposte.
    ann.under(state);
    troll.under(state);
    arena.forget();
    arena.next_round();
    CHECK(arena.events<world::Swing>().empty());
}

TEST_CASE("a stunned or knocked-down player gives its target one free swing a round", "[R6]") {
    const char* state = GENERATE("stun", "knockdown");
    CAPTURE(state);
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& troll = arena.npc("troll");
    ann.types("kill Bob");
    troll.attacks(ann);
    ann.under(state);
    bob.with_ep(0);
    arena.forget();
    arena.next_round();

    // Bob cannot afford a swing of his own.
    REQUIRE(bob.swings().size() == 1);
    CHECK(bob.last_swing().kind == SwingKind::Counter);
    CHECK(bob.last_swing().phase == Phase::BonusAttacks);
    CHECK(bob.last_swing().ep == 0);
    CHECK(troll.swings().size() == 1); // It is not her target.
}

TEST_CASE("an NPC takes its counter-swing in phase 3, as well as its own in phase 6", "[R6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.types("kill troll");
    ann.under("stun");
    arena.forget();
    arena.next_round();
    CHECK(each(troll.swings(), &Recorded<world::Swing>::phase) ==
          std::vector{Phase::BonusAttacks, Phase::NpcAttacks});
}

TEST_CASE("a petrified player and a stunned NPC give no counter-swing", "[R6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.types("kill troll");
    GENERATE(true, false) ? ann.under("petrify") : troll.under("stun");
    arena.forget();
    arena.next_round();
    CHECK(arena.events<world::Swing>().size() == 1);
}

TEST_CASE("the helpless drop a queued ability, unpaid", "[R6]") {
    const char* state = GENERATE("stun", "knockdown", "petrify");
    CAPTURE(state);
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    ann.types("kill troll");
    ann.types("cast bolt");
    ann.under(state, 3s);
    arena.next_rounds(3);
    CHECK(ann.strikes().empty());
    CHECK(ann.vitals().sp == 100);
}

} // namespace
} // namespace ninefold::testing

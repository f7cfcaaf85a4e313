#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

/// What becomes of an aimed swing at a guard.
SwingResult against_guard(const char* off_hand, const std::string& zone, const std::string& aim,
                          const char* weapon = "sword") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", off_hand);
    auto& bob = arena.player("Bob").wields(weapon);
    ann.types("guard " + zone);
    bob.types("aim " + aim);
    return bob.swings_at(ann).result;
}

TEST_CASE("a weapon guards one zone", "[M5]") {
    CHECK(against_guard("", "left", "left") == SwingResult::Guarded);
    CHECK(against_guard("", "left", "down-left") == SwingResult::Guarded);
    CHECK(against_guard("", "left", "right") == SwingResult::Hit);
    CHECK(against_guard("", "left", "down") == SwingResult::Hit);
    CHECK(against_guard("", "top", "down") == SwingResult::Guarded);
    CHECK(against_guard("", "top", "up-right") == SwingResult::Hit);
}

TEST_CASE("a shield guards left and right together, or the top", "[M5]") {
    CHECK(against_guard("shield", "left", "right") == SwingResult::Guarded);
    CHECK(against_guard("shield", "right", "left") == SwingResult::Guarded);
    CHECK(against_guard("shield", "left", "up") == SwingResult::Hit);
    CHECK(against_guard("shield", "top", "up") == SwingResult::Guarded);
    CHECK(against_guard("shield", "top", "left") == SwingResult::Hit);
}

TEST_CASE("only a shield's guard stops an arrow", "[M5]") {
    CHECK(against_guard("shield", "left", "left", "bow") == SwingResult::Guarded);
    CHECK(against_guard("", "left", "left", "bow") == SwingResult::Hit);
}

TEST_CASE("a guard holds until it is lowered, and its holder does not attack", "[M5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob");
    ann.types("guard right");
    bob.attacks(ann);
    arena.next_rounds(2);
    CHECK(ann.swings().empty());
    CHECK(ann.vitals().health == 1000);

    ann.types("guard off");
    arena.next_round();
    CHECK(times(ann.swings()) == Times{6000});
    CHECK(bob.last_swing().result == SwingResult::Hit);
}

TEST_CASE("a guarded block costs three swings, and holding a guard one from recovery", "[M5]") {
    const auto [level, price] = GENERATE(table<int, double>({{50, 1}, {51, 2}}));
    Arena arena;
    auto& ann = arena.player("Ann").level(level).wields("sword").with_ep(20);
    ann.types("guard right");
    arena.player("Bob").attacks(ann);
    CHECK(ann.vitals().ep_spent == 3 * price);
    CHECK(ann.vitals().ep == 20 - 3 * price + 0.5 * price);
}

TEST_CASE("a fighter with poor recovery tires behind a guard", "[M5][W1]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword").under("low-vigour").with_ep(20);
    ann.types("guard top");
    arena.npc("troll").attacks(ann);
    arena.next_rounds(3);
    CHECK(ann.vitals().ep == 20 + 4 * (0.75 - 1));
}

TEST_CASE("with too little EP a fighter cannot guard or speedwalk", "[M5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");

    SECTION("a guard cannot be raised") {
        ann.with_ep(2).types("guard right");
        CHECK_FALSE(ann->stance.guard);
    }
    SECTION("a raised one gives way") {
        ann.types("guard right");
        CHECK(arena.npc("troll").swings_at(ann.with_ep(2)).result == SwingResult::Hit);
    }
    SECTION("speedwalking") {
        const bool rested = GENERATE(true, false);
        ann.with_ep(rested ? 50 : 0).types("2e");
        CHECK(ann.is_in(rested ? "den" : "yard"));
    }
}

TEST_CASE("a guard replaces the block roll, and a shield's sets off retaliation and spikes",
          "[M5][S2]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield").style("bulwark");
    auto& bob = arena.player("Bob");
    ann.item(Slot::OffHand).spiked = true;
    arena.dice.always(Roll::Block).always(Roll::Proc);
    ann.types("guard top");
    bob.types("aim left");
    CHECK(bob.swings_at(ann).result == SwingResult::Hit);
    CHECK(ann.strikes().empty());

    bob.types("aim down");
    arena.next_round();
    CHECK(bob.last_swing().result == SwingResult::Guarded);
    CHECK_THAT(ann.saw(), InOrder({"Your guard stops", "spikes", "Your shield jars Bob"}));
    CHECK(bob.is_under("knockdown"));
}

TEST_CASE("a weapon's guard sets off nothing that answers a block", "[M5]") {
    Arena arena{R"({"classes": [{"id": "commoner", "procs": [
        {"on": ["block"], "actions": [{"do": "damage", "amount": 5}]}]}]})"};
    auto& ann = arena.player("Ann").wields("sword");
    ann.types("guard right");
    CHECK(arena.player("Bob").swings_at(ann).result == SwingResult::Guarded);
    CHECK(ann.strikes().empty());
}

TEST_CASE("a shield's guard stops a shot ability in its zone, for a block's price", "[M5]") {
    const auto [off_hand, aim, stopped] = GENERATE(table<const char*, std::string, bool>(
        {{"shield", "right", true}, {"shield", "down", false}, {"", "left", false}}));
    Arena arena{R"({"abilities": [{"id": "kick", "shot": true}]})"};
    auto& ann = arena.player("Ann").wields("sword", off_hand);
    auto& bob = arena.player("Bob");
    ann.types("guard left");
    bob.types("swing manual");
    bob.types("aim " + aim);
    bob.types("kick ann");
    CHECK(bob.vitals().ep_spent == 5);
    CHECK(ann.vitals().health == (stopped ? 1000 : 900));
    CHECK(ann.vitals().ep_spent == (stopped ? 3 : 0));
}

TEST_CASE("a guard stops a telegraph in the zone that its data names", "[M5][M8]") {
    const std::string zone = GENERATE("top", "left");
    Arena arena{R"({"abilities": [{"id": "smash", "telegraph": {"guard": "top"}}]})"};
    auto& ann = arena.player("Ann").wields("sword");
    auto& giant = arena.npc("giant");
    ann.attacks(giant);
    CHECK_THAT(ann.saw(), Contains("A guard at the top stops it."));
    ann.types("guard " + zone);
    arena.next_rounds(2);
    CHECK(giant.strikes().empty() == (zone == "top"));
    CHECK(giant.is_under("open") == (zone == "top"));
}

TEST_CASE("a guard stops no other ability or telegraph", "[M5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "shield");
    auto& giant = arena.npc("giant");
    auto& bob = arena.player("Bob");
    ann.types("guard right");
    giant.attacks(ann);
    bob.types("kick ann");
    arena.next_rounds(2);
    CHECK(bob.last_strike().damage == 100);
    CHECK(giant.last_strike().damage == 100);
}

TEST_CASE("using an ability drops the guard for that round only", "[M5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& troll = arena.npc("troll");
    ann.types("guard right");
    troll.attacks(ann);
    ann.types("kick");
    arena.next_rounds(2);
    CHECK(each(troll.swings(), &world::Swing::result) ==
          std::vector{SwingResult::Guarded, SwingResult::Hit, SwingResult::Guarded});
}

TEST_CASE("an NPC blocked twice running aims at an open zone", "[M5]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "shield");
    auto& troll = arena.npc("troll");
    ann.types("guard left");
    troll.attacks(ann);
    arena.next_rounds(2);
    CHECK(each(troll.swings(), &world::Swing::result) ==
          std::vector{SwingResult::Guarded, SwingResult::Guarded, SwingResult::Hit});
}

TEST_CASE("a weapon's bleeding wound hurts each round, and heals by itself", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("razor");
    auto& post = arena.npc("post");
    arena.dice.next(Roll::Proc, {0});
    ann.attacks(post);
    arena.next_rounds(5);
    CHECK(times(arena.events<world::Ticked>()) == Times{0, 2000, 4000});
    CHECK_FALSE(post.is_under("bleed"));
}

TEST_CASE("a bandage stops bleeding", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("bandage").under("bleed");
    ann.attacks(arena.npc("post"));
    ann.types("bandage");
    arena.next_rounds(2);
    CHECK(times(arena.events<world::Ticked>()) == Times{0});
    CHECK(ann->inventory.empty());
}

TEST_CASE("an arm wound loses every third swing while it lasts", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").under("arm-wound", 11s);
    ann.attacks(arena.npc("post"));
    arena.next_rounds(8);
    CHECK(times(ann.swings()) == Times{0, 2000, 6000, 8000, 12000, 14000, 16000});
}

TEST_CASE("with an arm wound, a change of guard takes a round", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& troll = arena.npc("troll");
    ann.types("guard top");
    troll.attacks(ann);
    ann.under("arm-wound").types("guard right");
    arena.next_rounds(2);
    CHECK(each(troll.swings(), &world::Swing::result) ==
          std::vector{SwingResult::Hit, SwingResult::Hit, SwingResult::Guarded});
}

TEST_CASE("a stun stops guarding and moving", "[M6]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    ann.types("guard right");
    ann.under("stun");
    ann.types("north");
    CHECK(ann.is_in("yard"));
    CHECK(arena.npc("troll").swings_at(ann).result == SwingResult::Hit);
    ann.types("step left");
    CHECK(ann->stance.spot == rules::Spot::Centre);
}

TEST_CASE("a leg wound stops flight, even one already begun", "[M6][L1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    ann.attacks(arena.npc("troll"));
    ann.types("flee");
    ann.under("leg-wound");
    arena.next_round();
    ann.types("flee");
    arena.next_round();
    CHECK(ann.is_in("yard"));
}

} // namespace
} // namespace ninefold::testing

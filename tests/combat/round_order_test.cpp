// The order of a round, clause by clause. A good file to copy a new test from.

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("everyone engaged swings every two seconds, with nothing more typed", "[R1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.types("kill troll");
    arena.wait(7s);
    CHECK(times(ann.swings()) == Times{0, 2000, 4000, 6000});
    CHECK(times(troll.swings()) == Times{0, 2000, 4000, 6000});
}

TEST_CASE("the swings end when one side is dead", "[R1]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    auto& rat = arena.npc("rat").with_health(14);
    ann.types("kill rat");
    arena.wait(20s);
    CHECK(times(ann.swings()) == Times{0, 2000});
    CHECK_FALSE(rat.exists());
    CHECK_FALSE(ann->fight.engaged);
}

TEST_CASE("the swings end when one side has fled", "[R1]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& troll = arena.npc("troll");
    ann.types("kill troll");
    ann.types("flee");
    arena.wait(20s);
    CHECK(times(ann.swings()) == Times{0});
    CHECK(times(troll.swings()) == Times{0});
}

TEST_CASE("an NPC's blow reads below the health line", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("ogre");
    ann.types("kill ogre");
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You hit the ogre", "Health:", "The ogre hits you"}));
}

TEST_CASE("one round reads through all nine phases", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield");
    auto& rat = arena.npc("rat");
    auto& troll = arena.npc("troll");
    ann.types("kill troll");
    rat.attacks(ann);
    rat.with_health(1).under("poison");
    arena.dice.next(Roll::Block, {1, 0});
    ann.types("kick");
    arena.forget();

    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You kick the troll", "You slash the troll",
                                   "Health:", "The troll hits you", "You block the rat's",
                                   "Poison racks the rat", "The rat is dead"}));
    CHECK(ann.last_strike().phase == Phase::Orders);
    CHECK(ann.last_swing().phase == Phase::PlayerAttacks);
    CHECK(arena.events<world::HealthLines>().at(0).phase == Phase::HealthLines);
    CHECK(troll.last_swing().phase == Phase::NpcAttacks);
    CHECK(arena.events<world::Defended>().at(0).phase == Phase::Reactions);
    CHECK(arena.events<world::Ticked>().at(0).phase == Phase::Ticks);
    CHECK(arena.events<world::Died>().at(0).phase == Phase::Deaths);
}

TEST_CASE("phase 1: skills and spells fire in the order queued", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    arena.npc("post");
    ann.types("kill post");
    bob.types("kill post");
    bob.types("kick");
    ann.types("cast bolt");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"Bob kicks the post", "Your bolt burns", "Bob hits the post"}));
}

TEST_CASE("phase 1: a newer order replaces the older, and is paid for as it fires", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    ann.types("kill post");
    ann.types("kick");
    ann.types("cast bolt");
    CHECK(ann.vitals().sp == 100);

    arena.next_round();
    CHECK(ann.strikes().size() == 1);
    CHECK_THAT(ann.saw(), Contains("Your bolt burns") && !Contains("You kick"));
    CHECK(ann.vitals().sp == 100 - 20 + 1); // Phase 8 gives back 1%.
    CHECK(ann.vitals().ep_spent == 2);      // Two swings, and no kick.
}

TEST_CASE("phase 2: players swing in the order that they joined the fight", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& cat = arena.player("Cat");
    auto& watcher = arena.player("Dee");
    arena.npc("post");
    cat.types("kill post");
    ann.types("kill post");
    bob.types("kill post");
    arena.forget();
    arena.next_round();
    CHECK_THAT(watcher.saw(), InOrder({"Cat hits", "Ann hits", "Bob hits"}));
}

TEST_CASE("phase 2: main hand, then off hand, then flurry", "[R4][C9]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("whirler", "dagger");
    arena.npc("post");
    arena.dice.always(Roll::OffHand).next(Roll::Proc, {0});
    ann.types("kill post");
    CHECK(each(ann.swings(), &world::Swing::kind) ==
          std::vector{SwingKind::MainHand, SwingKind::OffHand, SwingKind::Flurry});
}

TEST_CASE("phase 2: a proc comes straight after its swing", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("firebrand", "dagger");
    arena.npc("post");
    arena.dice.always(Roll::OffHand).always(Roll::Proc);
    ann.types("kill post");
    CHECK_THAT(ann.saw(), InOrder({"You slash", "Flames leap", "You stab"}));
    CHECK(ann.strikes().size() == 1);
}

TEST_CASE("a hero swings in phase 6, and in phase 2 while it is ridden", "[R4][W6]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& champion = arena.npc("champion").owned_by(ann, Bond::Hero);
    arena.npc("troll");
    ann.types("kill troll");
    arena.next_round();
    CHECK(champion.last_swing().phase == Phase::NpcAttacks);

    ann.types("ride champion");
    arena.next_round();
    CHECK(champion.last_swing().phase == Phase::PlayerAttacks);
    CHECK(champion.last_swing().at == arena.now());
}

TEST_CASE("phase 3: a riposte earned in phase 6 is taken in the next round", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("rogue").level(9);
    arena.npc("troll");
    arena.dice.next(Roll::Avoid, {0}).always(Roll::Proc);
    ann.types("kill troll");
    CHECK(ann.swings().size() == 1);

    arena.next_rounds(2);
    CHECK(times(ann.swings()) == Times{0, 2000, 2000, 4000});
    CHECK(ann.swings().at(2).kind == SwingKind::Riposte);
    CHECK(ann.swings().at(2).phase == Phase::BonusAttacks);
}

TEST_CASE("phase 4: warriors gain 4 adrenaline a round, up to 100", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior");
    auto& bob = arena.player("Bob").as("cleric");
    arena.npc("post");
    ann.types("kill post");
    bob.types("kill post");
    CHECK(ann.vitals().adrenaline == 4);
    arena.next_rounds(23);
    CHECK(ann.vitals().adrenaline == 96);
    arena.next_rounds(2);
    CHECK(ann.vitals().adrenaline == 100);
    CHECK(bob.vitals().adrenaline == 0);
}

TEST_CASE("phase 5: each player's own swings sit directly above their health line", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").as("rogue").level(9);
    arena.npc("troll");
    arena.dice.always(Roll::Avoid).always(Roll::Proc);
    bob.types("kill troll");
    ann.types("kill troll");
    arena.forget();
    arena.next_round();

    // Bob swings, then Ann, then Bob ripostes.
    CHECK_THAT(ann.saw(), InOrder({"Bob", "Bob", "You hit the troll.\nHealth:"}));
    CHECK_THAT(bob.saw(),
               InOrder({"Ann hits the troll", "You hit", "You hit", "riposte.\nHealth:"}));
}

TEST_CASE("phase 5: the health line is from before the NPCs' blows", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("ogre");
    ann.types("kill ogre");
    CHECK_THAT(ann.saw(), Contains("Health: 1000/1000"));
    CHECK(ann.vitals().health < 1000);
}

TEST_CASE("phase 7: a blocked swing prints only there", "[R4][G1]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("warrior").wields("sword", "shield");
    arena.dice.always(Roll::Block);
    arena.npc("troll").attacks(ann);
    CHECK_THAT(ann.saw(), InOrder({"Health:", "You block"}) && !Contains("hits you"));
    CHECK(ann.vitals().health == 1000);
}

TEST_CASE("phase 7: a parried swing prints its reduced hit in place", "[R4][G3]") {
    Arena arena;
    auto& ann = arena.player("Ann").as("paladin").level(30);
    auto& bob = arena.player("Bob").level(30).wields("masterwork");
    arena.dice.always(Roll::Avoid).fix(Roll::Damage, 1);
    ann.types("numbers on");
    bob.types("kill Ann");
    CHECK_THAT(ann.saw(), InOrder({"Bob slashes you", "20", "Health:", "You parry Bob's blow"}));
}

TEST_CASE("phase 7: retaliation waits until every blow has fallen", "[R4][S2]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword", "shield").style("bulwark");
    arena.npc("troll").attacks(ann);
    arena.npc("rat").attacks(ann);
    arena.dice.next(Roll::Block, {0, 1});
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(),
               InOrder({"The rat bites you", "You block", "Your shield jars the troll"}));
    CHECK(ann.last_strike().phase == Phase::Reactions);
}

TEST_CASE("phase 8: each harm or heal is applied once, however many are fighting", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("troll").attacks(ann);
    arena.npc("troll").attacks(ann);
    ann.under("poison").under("regeneration");
    arena.forget();
    arena.next_round();
    CHECK(arena.events<world::Ticked>().size() == 2);
    CHECK_THAT(ann.saw(),
               InOrder({"hits you", "hits you", "Poison racks you", "Your wounds knit"}));
}

TEST_CASE("phase 9: the death line is below everything, even for a kill in phase 1", "[R4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& rat = arena.npc("rat");
    arena.npc("troll").attacks(ann);
    ann.under("poison").types("kick rat");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"You kick the rat", "Health:", "The troll hits you",
                                   "Poison racks you", "The rat is dead"}));
    CHECK_FALSE(rat.exists());
}

} // namespace
} // namespace ninefold::testing

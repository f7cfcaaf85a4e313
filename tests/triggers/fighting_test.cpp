// Triggers in a fight, and the vocabulary that abilities share with them.

#include "triggers/scripted.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("a fight's triggers run in phase 8, after the ticks and before the warnings",
          "[R4][triggers]") {
    Arena arena{
        yard_with("", R"("npcs": [{"id": "imp", "extends": "giant", "name": "the imp", "triggers": [
        {"on": ["round"], "message": "Round."}, {"on": ["health"], "below": 100, "message": "Ouch."},
        {"on": ["fight_start"], "message": "Start."}]}],)")};
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("arena:imp");
    ann.under("poison");
    CHECK_THAT(ann.types("kill imp"),
               InOrder({"Start.", "You slash", "Health:", "The imp", "Poison racks you.", "Ouch.",
                        "Round.", "heaves up a boulder"}));
}

TEST_CASE("a death's triggers follow the death lines, and change the world once the round is over",
          "[R4][triggers]") {
    Arena arena{yard_with(
        "",
        R"("npcs": [{"id": "imp", "extends": "rat", "name": "the imp", "triggers": [{"on": ["death"], "actions": [
        {"do": "say", "text": "Alas."}, {"do": "move", "room": "cell"}, {"do": "message", "text": "{actor} was the door."}]}]}],)")};
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("arena:imp").with_health(1);
    CHECK_THAT(ann.types("kill imp"), InOrder({"Health:", "The imp ", "Alas.", "experience",
                                               "The Cell", "The imp was the door."}));
}

TEST_CASE("a proc's fight actions keep their place, and its changes to the world wait",
          "[R4][triggers]") {
    Arena arena{imp_with(
        R"({"on": ["struck"], "actions": [{"do": "message", "text": "First."}, {"do": "move", "room": "cell"},
        {"do": "message", "text": "Last."}]}, {"on": ["round"], "message": "Round."})")};
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("arena:imp");
    CHECK_THAT(ann.types("kill imp"),
               InOrder({"Health:", "The imp hits you", "First.", "Round.", "The Cell", "Last."}));
}

TEST_CASE("damage from a round's trigger kills in that round's phase 9", "[R4][triggers]") {
    Arena arena{imp_with(
        R"({"on": ["round"], "when": {"from_round": 2}, "actions": [{"do": "damage", "amount": 9000}]})")};
    auto& ann = arena.player("Ann");
    arena.npc("arena:imp");
    ann.types("kill imp");
    CHECK(ann.is_in("yard"));
    arena.next_round();
    CHECK(ann.is_in("shrine"));
}

TEST_CASE("the target of a death is a follower's owner", "[triggers]") {
    Arena arena{
        yard_with(R"({"on": ["death"], "npc": "rat", "actions": [{"do": "pay", "coins": 5}]})")};
    auto& ann = arena.player("Ann").with_coins(0);
    arena.npc("hound").owned_by(ann, Bond::Pet).attacks(arena.npc("rat").with_health(1));
    CHECK(ann->coins == 5);
}

TEST_CASE("a fight's end comes once, however it ends", "[triggers]") {
    Arena arena{yard_with(
        R"({"on": ["fight_start"], "message": "Begun."}, {"on": ["fight_end"], "message": "Quiet."})",
        R"("npcs": [{"id": "imp", "extends": "post", "name": "the imp", "triggers": [{"on": ["fight_end"], "message": "{actor} is done."}]}],)")};
    auto& ann = arena.player("Ann").wields("sword");
    auto& bob = arena.player("Bob");
    auto& imp = arena.npc("arena:imp");
    ann.types("kill imp");
    const std::string ending = GENERATE("stop", "flee", "victory");
    CAPTURE(ending);
    if (ending == "victory") {
        imp.with_health(1);
    } else {
        ann.types(ending);
    }
    arena.wait(10s);
    CHECK(times_in(bob.saw(), "Begun.") == 1);
    CHECK(times_in(bob.saw(), "The imp is done.") == 1);
    CHECK(times_in(bob.saw(), "Quiet.") == 1);
}

TEST_CASE("health sets a trigger off as it crosses the line, and not below it", "[triggers]") {
    Arena arena{yard_with(
        "",
        R"("npcs": [{"id": "imp", "extends": "ogre", "name": "the imp", "triggers": [{"on": ["health"], "below": 50, "message": "Enough!"}]}],)")};
    auto& ann = arena.player("Ann").wields("sword");
    auto& imp = arena.npc("arena:imp");
    ann.types("kill imp");
    CHECK_THAT(ann.saw(), !Contains("Enough!"));
    imp.with_health(imp->sheet.max_health / 2);
    arena.next_rounds(3);
    CHECK(times_in(ann.saw(), "Enough!") == 1);
}

TEST_CASE("a telegraph lands, misses or is staggered", "[M8][M9][triggers]") {
    Arena arena{
        yard_with("", R"("npcs": [{"id": "imp", "extends": "giant", "name": "the imp", "triggers": [
        {"on": ["telegraph_landed"], "message": "Landed on {target}."}, {"on": ["telegraph_missed"], "message": "Missed."},
        {"on": ["staggered"], "message": "Broken by {target}."}]}],)")};
    auto& ann = arena.player("Ann").wields("sword");
    auto& imp = arena.npc("arena:imp");
    ann.types("kill imp");
    const std::string line = GENERATE("Landed on you.", "Missed.", "Broken by you.");
    if (line == "Missed.") {
        ann.types("step right");
    } else if (line == "Broken by you.") {
        imp->fight.wind_up->full_poise = 1;
    }
    arena.next_rounds(4);
    CHECK(times_in(ann.saw(), line) == 1);
    CHECK(times_in(ann.saw(), "Landed on") + times_in(ann.saw(), "Missed.") +
              times_in(ann.saw(), "Broken by") ==
          1);
}

TEST_CASE("an ability grows with stacks, and can use up some of them", "[triggers]") {
    Arena arena{R"({"effects": [{"id": "mark", "stacking": "stack", "max_stacks": 5}],
      "abilities": [{"id": "kick", "when": {"target_stacks": {"mark": {"at_least": 3}}},
        "actions": [{"do": "damage", "amount": 10, "up_to": 10, "per_stack": "mark"}, {"do": "cure", "effects": ["mark"], "stacks": 1}]}]})"};
    auto& ann = arena.player("Ann");
    arena.npc("post").under("mark").under("mark").under("mark");
    ann.types("kick post");
    CHECK(ann.last_strike().damage == 30);
    CHECK_THAT(ann.types("kick"), Contains("can't use kick"));
    CHECK_THAT(ann.types("help kick"), Contains("for each stack of mark"));
}

TEST_CASE("a resource builds in a fight, drains after it, and is paid as a cost", "[triggers]") {
    Arena arena{
        R"({"resources": [{"id": "heat", "most": 10, "starts": 1, "per_round": 2, "per_second": -1}],
      "classes": [{"id": "commoner", "resources": ["heat"]}], "abilities": [{"id": "kick", "cost": {"resources": {"heat": 4}}}]})"};
    auto& ann = arena.player("Ann");
    arena.npc("post");
    CHECK_THAT(ann.types("kick post"), Contains("takes 4 heat"));
    ann.types("kill post");
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"Heat 3/10", "Heat 5/10"}));
    ann.types("kick");
    arena.next_round();
    ann.types("stop");
    CHECK_THAT(ann.prompt(), Contains("3/10 heat"));
    arena.wait(2s);
    ann.types("prompt [%c]");
    CHECK_THAT(ann.prompt(), Contains("[1/10 heat]"));
}

TEST_CASE("procs, tactics and usable items have conditions and actions too", "[triggers]") {
    Arena arena{yard_with("", R"("npcs": [{"id": "imp", "extends": "troll", "name": "the imp",
        "procs": [{"on": ["hit"], "when": {"variables": {"self": 1}}, "message": "Sting."}],
        "tactics": [{"when": {"variables": {"self": 0}}, "actions": [{"do": "set", "variable": "self", "to": 1}, {"do": "spawn", "item": "helm"}]}]}],
      "items": [{"id": "tonic", "name": "a tonic", "use": {"when": {"items_here": {"helm": 1}}, "unmet": "Not yet.", "actions": [{"do": "pay", "coins": 2}]}}],)")};
    auto& ann = arena.player("Ann").with_coins(0).carries("arena:tonic");
    arena.npc("arena:imp");
    CHECK_THAT(ann.types("quaff tonic"), Contains("Not yet."));
    CHECK_THAT(ann.types("kill imp"), !Contains("Sting."));
    ann.types("quaff tonic");
    arena.next_round();
    CHECK_THAT(ann.saw(), Contains("Sting."));
    CHECK(ann->coins == 2);
}

TEST_CASE("a swing inside an if earns no further swings", "[S3][triggers]") {
    Arena arena{imp_with(
        R"({"on": ["hit"], "actions": [{"do": "if", "when": {"level": 1}, "then": [{"do": "swing"}]}]})")};
    auto& imp = arena.npc("arena:imp");
    imp.attacks(arena.player("Ann"));
    CHECK(imp.swings().size() == 2);
}

} // namespace
} // namespace ninefold::testing

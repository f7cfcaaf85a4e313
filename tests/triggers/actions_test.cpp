// What a trigger can ask, and what it can do.

#include "triggers/scripted.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("each condition holds only when it should", "[triggers]") {
    const auto [holds, fails] = GENERATE(table<std::string, std::string>(
        {{R"("target_level": 7)", R"("target_level": {"at_least": 8})"},
         {R"("target_class": ["mage", "rogue"])", R"("target_class": ["mage"])"},
         {R"("target_race": ["gnome"])", R"("target_race": ["human"])"},
         {R"("target_coins": {"at_most": 12})", R"("target_coins": {"at_most": 11})"},
         {R"("target_carries": ["helm", "sword"])", R"("target_carries": ["helm", "helm"])"},
         {R"("target_wears": ["sword"])", R"("target_wears": ["helm"])"},
         {R"("target_stacks": {"keen": 1})", R"("target_stacks": {"keen": 2})"},
         {R"("has": ["keen"])", R"("lacks": ["keen"])"},
         {R"("health_above": 99)", R"("target_health_below": 99)"},
         {R"("npcs_here": {"troll": 1})", R"("npcs_here": {"rat": {"at_least": 1}})"},
         {R"("items_here": {"dagger": 1})", R"("items_here": {"helm": 1})"},
         {R"("players_here": 1)", R"("players_here": 2)"},
         {R"("doors": {"east": "open"})", R"("doors": {"east": "locked"})"},
         {R"("not": {"target_level": 1})", R"("not": {"target_level": 7})"},
         {R"("any": [{"target_level": 1}, {"target_level": 7}])",
          R"("any": [{"target_level": 1}])"},
         {R"("variables": {"area": 0})", R"("variables": {"area": 1})"}}));
    CAPTURE(holds, fails);
    Arena arena{yard_with(R"({"on": ["say"], "message": "Yes.", "when": {)" + holds +
                          R"(}}, {"on": ["say"], "message": "No.", "when": {)" + fails + "}}")};
    auto& ann = arena.player("Ann")
                    .as("rogue")
                    .race("gnome")
                    .level(7)
                    .with_coins(12)
                    .wields("sword")
                    .carries("helm")
                    .carries("dagger")
                    .under("keen");
    arena.npc("troll");
    ann.types("drop dagger");
    CHECK_THAT(ann.types("say well?"), Contains("Yes.") && !Contains("No."));
}

TEST_CASE("each scope of variable has its own holders, and an NPC's starts afresh", "[triggers]") {
    Arena arena{imp_with(on_poke(
        R"({"do": "set", "variable": "player", "add": 1}, {"do": "set", "variable": "area", "add": -1},
        {"do": "set", "variable": "self", "add": 1}, {"do": "message", "text": "{variable:player} {variable:area} {variable:self}."})"))};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    auto& first = arena.npc("arena:imp");
    CHECK_THAT(ann.types("poke"), Contains("1 -1 1."));
    CHECK_THAT(bob.types("poke"), Contains("1 -2 2."));
    first.in("cell");
    arena.npc("arena:imp");
    CHECK_THAT(ann.types("poke"), Contains("2 -3 1."));
}

TEST_CASE("a message goes to the target, the room or the others", "[triggers]") {
    Arena arena{yard_with(on_poke(
        R"({"do": "message", "text": "One."}, {"do": "message", "to": "room", "text": "{target} {slip|slips}."},
        {"do": "message", "to": "others", "text": "Three."})"))};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    CHECK_THAT(ann.types("poke"), InOrder({"One.", "You slip."}) && !Contains("Three."));
    CHECK_THAT(bob.saw(), InOrder({"Ann slips.", "Three."}) && !Contains("One."));
}

TEST_CASE("after a wait, what concerns someone who has left is skipped, and the rest is done",
          "[triggers]") {
    Arena arena{yard_with(on_poke(
        R"({"do": "wait", "seconds": 2}, {"do": "damage", "amount": 5}, {"do": "move", "room": "cell"},
        {"do": "message", "to": "room", "text": "{target} is named."},
        {"do": "if", "when": {"target_level": 1}, "else": [{"do": "message", "to": "room", "text": "Else."}]},
        {"do": "message", "to": "room", "text": "Crash."})"))};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    for (const char* line : {"poke", "north", "south"}) {
        ann.types(line);
    }
    arena.wait(2s);
    CHECK(ann.is_in("yard"));
    CHECK(ann.vitals().health == 1000);
    CHECK_THAT(bob.saw(), Contains("Crash.") && !Contains("is named") && !Contains("Else."));
}

TEST_CASE("a waiting trigger does not start again for the same target", "[triggers]") {
    Arena arena{
        yard_with(on_poke(R"({"do": "message", "text": "Begun."}, {"do": "wait", "seconds": 2})"))};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("poke"), Contains("Begun."));
    CHECK_THAT(ann.types("poke"), !Contains("Begun."));
    CHECK_THAT(arena.player("Bob").types("poke"), Contains("Begun."));
    arena.wait(2s);
    CHECK_THAT(ann.types("poke"), Contains("Begun."));
}

TEST_CASE("what can't be taken or charged is not paid for", "[triggers]") {
    const std::string price = GENERATE(R"({"do": "take", "item": "helm", "count": 2})",
                                       R"({"do": "charge", "coins": 4})");
    Arena arena{yard_with(on_poke(price + R"(, {"do": "give", "item": "ring"})"))};
    auto& ann = arena.player("Ann").with_coins(7).carries("helm").carries("helm").carries("helm");
    ann.types("poke");
    ann.types("poke");
    CHECK(times_in(ann.saw(), "You are given a ring") == 1);
    CHECK(ann->coins + std::ssize(ann->inventory) ==
          (price.find("take") != std::string::npos ? 7 + 2 : 3 + 4));
}

TEST_CASE("a trap's damage is exact, and kills at once", "[triggers]") {
    Arena arena{yard_with(on_poke(R"({"do": "damage", "amount": 600})") +
                          R"(, {"on": ["death"], "message": "A bell tolls."})")};
    auto& ann = arena.player("Ann");
    ann.types("poke");
    CHECK(ann.vitals().health == 400);
    CHECK_THAT(ann.types("poke"), InOrder({"You are hurt.", "A bell tolls.", "The Shrine"}));
}

TEST_CASE("a barred door holds on both sides, and a keyless lock only from outside", "[triggers]") {
    const std::string state = GENERATE("barred", "locked");
    Arena arena{
        yard_with(on_poke(R"({"do": "door", "direction": "east", "state": ")" + state + R"("})"))};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in("lane");
    ann.types("poke");
    CHECK_THAT(ann.types("open east"), Contains(state));
    bob.types("open west");
    bob.types("west");
    CHECK(bob.is_in("yard") == (state == "locked"));
}

TEST_CASE("a bar outlasts the area's delay only while there is a fight", "[triggers]") {
    Arena arena{yard_with(on_poke(R"({"do": "door", "direction": "east", "state": "barred"})"))};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in("lane");
    arena.npc("dummy");
    ann.types("poke");
    ann.types("kill dummy");
    arena.wait(90s);
    CHECK_THAT(bob.types("west"), Contains("barred"));
    ann.types("stop");
    arena.wait(60s);
    CHECK_THAT(bob.types("west"), Contains("The Yard"));
}

TEST_CASE("things are spawned and removed, here or in another room", "[triggers]") {
    Arena arena{yard_with(
        on_poke(
            R"({"do": "in", "room": "field", "actions": [{"do": "spawn", "npc": "troll", "count": 2}, {"do": "spawn", "item": "helm"}]})") +
        R"(, {"on": ["say"], "actions": [{"do": "in", "room": "field", "actions": [{"do": "remove", "npc": "troll", "item": "helm"}]}]})")};
    auto& ann = arena.player("Ann");
    ann.types("poke");
    CHECK(arena.room("field").occupants.size() == 2);
    CHECK(arena.room("field").items.size() == 1);
    ann.types("say begone");
    CHECK(arena.room("field").occupants.empty());
    CHECK(arena.room("field").items.empty());
}

TEST_CASE("an item that removes itself leaves its contents, and takes its traits", "[triggers]") {
    Arena arena{yard_with(
        "",
        R"("items": [{"id": "belt", "name": "a belt", "slot": "body", "container": {}, "modifiers": {"luck": 5},
        "triggers": [)" +
            on_poke(R"({"do": "remove"})") + "]}],")};
    auto& ann = arena.player("Ann").wears("arena:belt").carries("helm");
    ann.types("put helm in belt");
    ann.types("poke");
    CHECK(ann->stat(Stat::Luck) == 10);
    CHECK_THAT(ann.types("inventory"), Contains("helm") && !Contains("belt"));
}

TEST_CASE("an NPC emotes, follows, attacks and uses an ability", "[triggers]") {
    Arena arena{imp_with(
        on_poke(R"({"do": "emote", "text": "winks at {target}."}, {"do": "follow"})") +
        R"(, {"on": ["say"], "actions": [{"do": "follow", "stop": true}, {"do": "attack"}, {"do": "use", "ability": "kick"}]})")};
    auto& ann = arena.player("Ann");
    auto& imp = arena.npc("arena:imp");
    CHECK_THAT(ann.types("poke"), Contains("The imp winks at Ann."));
    ann.types("north");
    CHECK(imp.is_in("field"));
    CHECK_THAT(ann.types("say go away"), Contains("The imp kicks you."));
}

TEST_CASE("each acts on everyone that it names, and a wait inside holds only that one",
          "[triggers]") {
    Arena arena{yard_with(on_poke(
        R"({"do": "each", "of": "party", "actions": [{"do": "wait", "seconds": 1}, {"do": "pay", "coins": 3}]})"))};
    auto& ann = arena.player("Ann").with_coins(0);
    auto& bob = arena.player("Bob").with_coins(0).in_party_of(ann);
    auto& cid = arena.player("Cid").with_coins(0);
    ann.types("poke");
    arena.wait(1s);
    CHECK(std::array{ann->coins, bob->coins, cid->coins} == std::array<std::int64_t, 3>{3, 3, 0});
}

TEST_CASE("one_of picks one outcome, and run does a routine's actions", "[triggers]") {
    Arena arena{yard_with(
        on_poke(
            R"({"do": "one_of", "outcomes": [{"message": "Heads."}, {"actions": [{"do": "run", "routine": "tails"}]}]})"),
        R"("routines": [{"id": "tails", "actions": [{"do": "message", "text": "Tails."}]}],)")};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("poke"), Contains("Heads.") && !Contains("Tails."));
    arena.dice.fix(Roll::Choice, 0.9);
    CHECK_THAT(ann.types("poke"), Contains("Tails.") && !Contains("Heads."));
}

TEST_CASE("a trigger starts a quest, advances it, and hears of its steps", "[triggers]") {
    Arena arena{yard_with(
        on_poke(R"({"do": "if", "when": {"target_quests": {"errand": "unstarted"}},
          "then": [{"do": "start_quest", "quest": "errand"}], "else": [{"do": "advance_quest", "quest": "errand"}]})") +
            R"(, {"on": ["quest_step"], "quest": "errand", "step": 1, "when": {"target_quest_steps": {"errand": 2}}, "message": "Halfway."})",
        R"("quests": [{"id": "errand", "name": "Errand", "rewards": ["ring"],
           "steps": [{"do": "trigger", "hint": "Poke again."}, {"do": "trigger", "hint": "Once more."}]}],)")};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("poke"), Contains("Poke again."));
    CHECK_THAT(ann.types("poke"), InOrder({"Once more.", "Halfway."}));
    CHECK_THAT(ann.types("poke"), Contains("a ring") && !Contains("Halfway."));
    CHECK_THAT(ann.types("poke"), !Contains("a ring"));
}

} // namespace
} // namespace ninefold::testing

// What sets a trigger off, and who hears it.

#include "triggers/scripted.hpp"

namespace ninefold::testing {
namespace {

TEST_CASE("words match whole, in any case, and may be a phrase", "[triggers]") {
    Arena arena{
        yard_with(R"({"on": ["say"], "words": ["Tallow", "let me in"], "message": "Creak."})")};
    const auto [said, matches] = GENERATE(table<std::string, bool>({{"TALLOW!", true},
                                                                    {"is it “tallow”?", true},
                                                                    {"Oh, let  me in.", true},
                                                                    {"tallowy", false},
                                                                    {"let me inside", false},
                                                                    {"me in let", false}}));
    CAPTURE(said);
    CHECK(times_in(arena.player("Ann").types("say " + said), "Creak.") == (matches ? 1 : 0));
}

TEST_CASE(
    "every trigger that matches runs: the area's, the room's, then NPCs', items' and effects'",
    "[triggers]") {
    Arena arena{R"({"area": {"id": "arena", "triggers": [{"on": ["say"], "message": "Area."}]},
      "rooms": [{"id": "yard", "triggers": [{"on": ["say"], "message": "Room."}]}],
      "effects": [{"id": "echo", "triggers": [{"on": ["say"], "message": "Effect on {actor}."}]}],
      "items": [{"id": "shell", "name": "a shell", "triggers": [{"on": ["say"], "message": "Item."}]}],
      "npcs": [{"id": "imp", "name": "the imp", "triggers": [{"on": ["say"], "message": "{actor} hears {target}."}]}]})"};
    auto& ann = arena.player("Ann").under("arena:echo").carries("arena:shell");
    arena.npc("arena:imp");
    CHECK_THAT(ann.types("say hello"), InOrder({"You say", "Area.", "Room.", "The imp hears you.",
                                                "Item.", "Effect on you."}));
}

TEST_CASE("enter comes after the room is shown, for a walk, a flight, a recall and a move",
          "[triggers]") {
    Arena arena{R"({"area": {"id": "arena", "triggers": [{"on": ["enter"], "message": "Ding."},
        {"on": ["say"], "actions": [{"do": "move", "room": "cell"}]}]}})"};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.saw(), !Contains("Ding."));
    CHECK_THAT(ann.types("north"), InOrder({"The Field", "Ding."}));
    arena.npc("troll").in("field").attacks(ann);
    ann.types("flee");
    arena.forget();
    arena.next_round();
    CHECK_THAT(ann.saw(), InOrder({"The Yard", "Ding."}));
    CHECK_THAT(ann.types("say away"), InOrder({"The Cell", "Ding."}));
    ann.types("recall");
    arena.forget();
    arena.wait(4s);
    CHECK_THAT(ann.saw(), InOrder({"The Shrine", "Ding."}));
}

TEST_CASE("a speedwalk does not outrun a trigger", "[triggers]") {
    Arena arena{yard_with(R"({"on": ["enter"], "direction": "south", "message": "Ding."},
        {"on": ["enter"], "direction": "north", "actions": [{"do": "move", "room": "cell"}]})")};
    auto& ann = arena.player("Ann").in("shrine");
    CHECK_THAT(ann.types("run 2n"), InOrder({"The Yard", "Ding.", "The Field"}));
    CHECK_THAT(ann.types("run 2s"), !Contains("The Shrine"));
    CHECK(ann.is_in("cell"));
}

TEST_CASE("only players set off acts, unless the trigger says otherwise", "[triggers]") {
    Arena arena{yard_with(
        R"({"on": ["enter"], "message": "A player."}, {"on": ["enter"], "by": "npcs", "message": "An NPC."})",
        R"("npcs": [{"id": "imp", "name": "the imp", "triggers": [{"on": ["say"], "actions": [{"do": "walk", "direction": "south"}]}]}],)")};
    auto& ann = arena.player("Ann");
    arena.npc("arena:imp").in("field");
    arena.player("Bob").in("field").types("say shoo");
    CHECK_THAT(ann.saw(), Contains("An NPC.") && !Contains("A player."));
}

TEST_CASE("a verb is added only in its place, and wins over an abbreviation", "[triggers]") {
    Arena arena{yard_with(
        R"({"on": ["command"], "verbs": ["pull", "sco"], "words": ["lever"], "message": "Clunk."})")};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("PULL the lever"), Contains("Clunk."));
    CHECK_THAT(ann.types("pull leg"), Contains("Nothing happens.") && !Contains("Clunk."));
    CHECK_THAT(ann.types("sco lever"), Contains("Clunk.") && !Contains("Experience"));
    CHECK_THAT(ann.in("field").types("pull lever"),
               !Contains("Clunk.") && !Contains("Nothing happens."));
}

TEST_CASE("a command that a trigger meets runs, unless it is refused by any of its names",
          "[triggers]") {
    Arena arena{yard_with(R"({"on": ["command"], "verbs": ["look"], "message": "It looks back."},
        {"on": ["command"], "verbs": ["kill"], "actions": [{"do": "refuse"}]})")};
    auto& ann = arena.player("Ann");
    arena.npc("troll");
    CHECK_THAT(ann.types("l"), InOrder({"The Yard", "It looks back."}));
    CHECK_THAT(ann.types(GENERATE("k troll", "attack troll")), Contains("Something stops you."));
    CHECK_FALSE(ann->fight.engaged);
}

TEST_CASE("no trigger takes over quit, recall or help, or keeps anyone from a recall",
          "[triggers]") {
    Arena arena{yard_with(
        R"({"on": ["command"], "verbs": ["quit", "recall", "help", "h", "rec"], "message": "No.", "actions": [{"do": "refuse"}]},
        {"on": ["leave"], "message": "No.", "actions": [{"do": "refuse"}]})")};
    auto& ann = arena.player("Ann");
    for (const char* line : {"quit", "help", "h", "rec"}) {
        ann.types(line);
    }
    arena.wait(4s);
    CHECK(ann.is_in("shrine"));
    CHECK_THAT(ann.saw(), !Contains("No."));
}

TEST_CASE("refuse stops each act that it can", "[triggers]") {
    const auto [cue, before, line, done] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"leave", "", "north", "The Field"},
             {"say", "", "say hello", "You say"},
             {"get", "drop helm", "get helm", "You pick up"},
             {"drop", "", "drop helm", "You drop"},
             {"give", "", "give helm bob", "You give"},
             {"wear", "", "wear helm", "You put on"},
             {"remove", "wear helm", "remove helm", "You take off"},
             {"open", "close gate", "open gate", "You open"},
             {"use", "", "quaff potion", "You feel better"},
             {"social", "", "nod", "You nod"}}));
    CAPTURE(cue);
    const auto play = [&, cue = cue, before = before, line = line](const std::string& actions) {
        Arena arena{yard_with(
            R"({"on": [")" + cue + R"("], "message": "Aha.", "actions": [)" + actions + "]}",
            R"("socials": [{"id": "nod", "alone": "{actor} {nod|nods}.", "at": "{actor} {nod|nods}."}],)")};
        auto& ann = arena.player("Ann").carries("helm").carries("potion").with_health(10);
        arena.player("Bob");
        ann.types(before);
        return ann.types(line);
    };
    CHECK_THAT(play(""), InOrder({done, "Aha."}));
    CHECK_THAT(play(R"({"do": "refuse"})"), Contains("Aha.") && !Contains(done));
}

TEST_CASE("a refusal is judged before the act, and holds while its trigger waits", "[triggers]") {
    Arena arena{
        yard_with(R"({"on": ["leave"], "actions": [{"do": "set", "variable": "player", "add": 1},
        {"do": "if", "when": {"variables": {"player": 0}}, "then": [{"do": "refuse"}, {"do": "message", "text": "Not yet."}],
         "else": [{"do": "message", "text": "Farewell."}]}]},
        {"on": ["say"], "actions": [{"do": "refuse"}, {"do": "wait", "seconds": 5}, {"do": "message", "text": "Shush."}]})")};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("north"), Contains("Not yet.") && !Contains("Farewell."));
    ann.types("say one");
    ann.types("say two");
    arena.wait(20s);
    CHECK(times_in(ann.saw(), "Shush.") == 1);
    CHECK_THAT(ann.saw(), !Contains("You say"));
    CHECK_THAT(ann.types("north"), InOrder({"The Field", "Farewell."}));
}

TEST_CASE("an NPC keeps a gift that it has a trigger for, unless that refuses it", "[triggers]") {
    Arena arena{
        imp_with(R"({"on": ["give"], "item": "helm", "actions": [{"do": "give", "item": "ring"}]},
        {"on": ["give"], "item": "dagger", "actions": [{"do": "refuse"}]}, {"on": ["give"], "coins": 5, "message": "Ta."})")};
    auto& ann =
        arena.player("Ann").carries("helm").carries("dagger").carries("sword").with_coins(9);
    auto& imp = arena.npc("arena:imp");
    for (const char* gift : {"helm", "dagger", "sword", "4 coins", "5 coins"}) {
        ann.types(std::string("give ") + gift + " to imp");
    }
    CHECK_THAT(ann.types("inventory"),
               Contains("ring") && Contains("dagger") && Contains("sword") && !Contains("helm"));
    CHECK(imp->inventory.size() == 1);
    CHECK(ann->coins == 4);
}

TEST_CASE("one command with many items wins a once-only reward once", "[triggers]") {
    Arena arena{yard_with(R"({"on": ["drop"], "when": {"variables": {"player": 0}},
        "actions": [{"do": "set", "variable": "player", "to": 1}, {"do": "pay", "coins": 10}]})")};
    auto& ann = arena.player("Ann").with_coins(0).carries("helm").carries("helm").carries("helm");
    ann.types("drop all");
    CHECK(ann->coins == 10);
}

TEST_CASE("use reaches an item's trigger, and an item hears only of itself", "[triggers]") {
    Arena arena{yard_with("", R"("items": [{"id": "lamp", "name": "a lamp", "triggers": [
        {"on": ["use", "drop"], "message": "{item} flickers at {actor}."}]}],)")};
    auto& ann = arena.player("Ann").carries("arena:lamp").carries("helm");
    CHECK_THAT(ann.types("use lamp"), Contains("A lamp flickers at you."));
    CHECK_THAT(ann.types("use helm"), Contains("Nothing happens."));
    CHECK_THAT(ann.types("drop helm"), !Contains("flickers"));
}

TEST_CASE("an effect hears of its own start and end, and an NPC of its being made", "[triggers]") {
    Arena arena{imp_with(
        R"({"on": ["spawn"], "actions": [{"do": "say", "text": "Boo."}]})",
        R"("effects": [{"id": "itch", "triggers": [{"on": ["effect_start"], "message": "Itch."}, {"on": ["effect_end"], "message": "Relief."}]}],)")};
    auto& ann = arena.player("Ann").under("arena:itch", 3s).under("blessing", 1s);
    arena.npc("arena:imp");
    arena.wait(2s);
    CHECK(times_in(ann.saw(), "Itch.") == 1);
    CHECK_THAT(ann.saw(), Contains("The imp says, \"Boo.\"") && !Contains("Relief."));
    arena.wait(2s);
    CHECK(times_in(ann.saw(), "Relief.") == 1);
}

TEST_CASE("a timer runs only while a player is in or next to its room", "[triggers]") {
    Arena arena{yard_with(
        R"({"on": ["timer"], "seconds": 10, "actions": [{"do": "set", "variable": "area", "add": 1}]},
        {"on": ["timer"], "seconds": 10, "always": true, "actions": [{"do": "set", "variable": "game", "add": 1}]})"
        "," +
        on_poke(R"({"do": "message", "text": "Near {variable:area}, always {variable:game}."})"))};
    auto& ann = arena.player("Ann");
    arena.wait(25s);
    ann.in("field");
    arena.wait(20s);
    ann.in("cell");
    arena.wait(60s);
    CHECK_THAT(ann.in("yard").types("poke"), Contains("Near 4, always 10."));
}

TEST_CASE("a carried item's timer goes with its bearer, and an area's is heard all over it",
          "[triggers]") {
    Arena arena{
        R"({"area": {"id": "arena", "triggers": [{"on": ["timer"], "seconds": 7, "message": "Thunder."}]},
      "rooms": [{"id": "field", "items": ["watch"]}],
      "items": [{"id": "watch", "name": "a watch", "triggers": [{"on": ["timer"], "seconds": 10, "message": "Tick."}]}]})"};
    arena.populate();
    auto& ann = arena.player("Ann").in("field");
    auto& bob = arena.player("Bob").in("cell");
    ann.types("get watch");
    for (const char* way : {"south", "south", "west"}) {
        arena.wait(7s);
        ann.types(way);
    }
    CHECK(times_in(ann.saw(), "Tick.") == 2);
    CHECK(times_in(ann.saw(), "Thunder.") == 3);
    CHECK(times_in(bob.saw(), "Thunder.") == 3);
}

TEST_CASE("rooms with timers and no players set none", "[triggers]") {
    Arena arena{yard_with(R"({"on": ["timer"], "seconds": 1, "message": "Drip."})")};
    arena.populate();
    arena.wait(1s);
    CHECK(arena.world().agenda.timers.size() == 0);
}

} // namespace
} // namespace ninefold::testing

// Triggers on a running server: limits, staff, saves and reloads.

#include "support/test_server.hpp"
#include "triggers/scripted.hpp"

namespace ninefold::testing {
namespace {

std::string hall_with(const std::string& triggers, const std::string& more = {}) {
    return R"({"area": {"id": "fair", "triggers": [)" + triggers + "]}," + more + R"( "variables": [
        {"id": "own", "of": "player"}, {"id": "kept", "of": "area", "saved": true},
        {"id": "passing", "of": "game"}, {"id": "self", "of": "self"}],
      "rooms": [{"id": "tent", "name": "The Tent"}], "game": {"start_room": "fair:tent"}})";
}

std::string answer(TestClient& client, const std::string& line) {
    client.saw();
    return client.types(line).saw();
}

TEST_CASE("a chain that would not end is stopped, and its place is told once", "[triggers]") {
    const auto [triggers, why] = GENERATE(table<std::string, std::string>(
        {{R"({"on": ["enter", "say"], "actions": [{"do": "move", "room": "tent"}]})",
          "over 32 deep"},
         {R"({"on": ["enter", "say"], "actions": [{"do": "wait", "seconds": 1}, {"do": "move", "room": "tent"}]})",
          "over 32 deep"},
         {R"({"on": ["say"], "actions": [{"do": "command", "line": "say again"}]})",
          "over 32 deep"},
         {R"({"on": ["say"], "actions": [{"do": "run", "routine": "again"}]})", "over 32 deep"},
         {R"({"on": ["say"], "actions": [{"do": "spawn", "npc": "dummy", "count": 20}, {"do": "each", "of": "everyone", "actions": [
            {"do": "each", "of": "everyone", "actions": [{"do": "each", "of": "everyone", "actions": [{"do": "set", "variable": "self", "add": 1}]}]}]}]})",
          "over 2000 actions"},
         {R"({"on": ["say", "spawn"], "actions": [{"do": "spawn", "npc": "dummy", "count": 2}]})",
          "over 50 NPCs"},
         {R"({"on": ["timer"], "seconds": 1, "actions": [{"do": "spawn", "item": "helm", "count": 100}]})",
          "over 500 items"},
         {R"({"on": ["say", "fight_start"], "actions": [{"do": "remove", "npc": "wolf"}, {"do": "spawn", "npc": "wolf"}]})",
          "over 32 deep"}}));
    CAPTURE(triggers);
    TestServer server{hall_with(
        triggers,
        R"("routines": [{"id": "again", "actions": [{"do": "run", "routine": "again"}]}],)")};
    TestClient& ann = server.log_in_admin("Ann");
    for (int time = 0; time < 2; ++time) {
        ann.types({"say go", "peace", "purge"});
        server.wait(40s);
    }
    CHECK(times_in(server.log, "extra.json:1: trigger stopped at fair:tent") == 1);
    CHECK_THAT(server.log, Contains(why) && !Contains("fault in"));
    CHECK(times_in(ann.saw(), "extra.json:1: trigger") == 1);
}

TEST_CASE("a cycle that no trigger began is stopped too", "[triggers]") {
    TestServer server{hall_with(
        R"({"on": ["fight_start"], "actions": [{"do": "remove", "npc": "wolf"}, {"do": "spawn", "npc": "wolf"}]})")};
    server.log_in_admin("Ann").types("spawn wolf");
    CHECK_THAT(server.log, Contains("extra.json:1: trigger stopped"));
}

TEST_CASE("a trigger's command is never a staff one or an alias, and words stay words",
          "[triggers]") {
    TestServer server{hall_with(
        R"({"on": ["say"], "message": "[{text}]", "actions": [{"do": "command", "line": "shutdown"},
        {"do": "command", "line": "admin set self level 9"}, {"do": "command", "line": "quit"}, {"do": "command", "line": "sit"}]})")};
    TestClient& ann = server.log_in_admin("Ann").types("alias sit sleep");
    CHECK_THAT(answer(ann, "say {red}{variable:own}"),
               Contains("{red}{variable:own}") && Contains("[]"));
    CHECK_FALSE(server.asked_to_stop);
    CHECK(server.body("Ann")->level == 1);
    CHECK(server.body("Ann")->posture == world::Posture::Sitting);
}

TEST_CASE("trace shows each trigger's place, the condition that failed, and what it did",
          "[triggers]") {
    TestServer server{hall_with(R"({"on": ["say"], "words": ["please"], "message": "No."},
        {"on": ["say"], "when": {"variables": {"own": 3}}, "actions": [{"do": "set", "variable": "kept", "add": 2}]})")};
    TestClient& ann = server.log_in_admin("Ann").types({"width 200", "trace"});
    TestClient& bob = server.log_in("Bob");
    CHECK_THAT(answer(bob, "say open"), !Contains("extra.json"));
    CHECK_THAT(ann.saw(),
               InOrder({"extra.json:1 not run: \"words\"",
                        "extra.json:2 not run: \"variables\" does not hold (fair:own is 0)"}));
    CHECK_THAT(answer(ann, "variable own 3 bob"), Contains("fair:own is 3 for Bob."));
    bob.types("say open");
    CHECK_THAT(ann.saw(), InOrder({"extra.json:2 runs", "set: fair:kept is now 2"}));
    CHECK_THAT(answer(ann, "variable"),
               Contains("fair:kept is 2 for the area.") && Contains("fair:own is 0 for Ann."));
    CHECK_THAT(answer(ann, "stat"), Contains("extra.json:2 on say"));
    CHECK_THAT(answer(ann, "variable own 9999999999"), Contains("give a whole number"));
    ann.types("trace");
    CHECK_THAT(answer(ann, "say open"), !Contains("extra.json"));
    CHECK_THAT(answer(bob, "trace"), !Contains("trigger"));
}

TEST_CASE("a player's and an item's variables are saved, and a shared one if it says so",
          "[triggers]") {
    const std::string data = hall_with(
        "",
        R"("items": [{"id": "coin", "name": "a coin", "triggers": [)" +
            on_poke(
                R"({"do": "set", "variable": "own", "add": -1}, {"do": "set", "variable": "kept", "add": 1},
        {"do": "set", "variable": "passing", "add": 1}, {"do": "set", "variable": "self", "add": 1},
        {"do": "message", "text": "{variable:own} {variable:kept} {variable:passing} {variable:self}."})") +
            "]}],");
    TestServer server{data};
    server.log_in_admin("Ann").types({"spawn coin", "poke"});
    server.wait(2s);
    server.crash_and_restart(data);
    CHECK_THAT(answer(server.log_in("Ann"), "poke"), Contains("-2 2 1 2."));
}

TEST_CASE("a once-only prize and the variable that guards it are saved together", "[triggers]") {
    const std::string data = hall_with(R"({"on": ["say"], "when": {"variables": {"kept": 0}},
        "actions": [{"do": "give", "item": "ring"}, {"do": "set", "variable": "kept", "to": 1}]})");
    TestServer server{data};
    server.log_in("Ann").types("say mine");
    server.wait(GENERATE(as<Duration>{}, 0ms, 100ms, 2s));
    server.crash_and_restart(data);
    TestClient& ann = server.log_in("Ann").types("say mine");
    CHECK_THAT(answer(ann, "inventory"), Contains("a ring") && !Contains("(x2)"));
}

TEST_CASE("a wait carries on across a reload, unless its own list was edited",
          "[triggers][reload]") {
    const auto waiting = [](const std::string& words) {
        return on_poke(R"({"do": "wait", "seconds": 5}, {"do": "message", "text": ")" + words +
                       R"("})");
    };
    TestServer server{hall_with(waiting("Old."))};
    TestClient& ann = server.log_in("Ann").types("poke");
    const auto [after, carries_on] =
        GENERATE_COPY(table<std::string, bool>({{R"({"on": ["say"], "message": "Hm."},)"
                                                 "\n" +
                                                     waiting("Old."),
                                                 true},
                                                {waiting("New."), false},
                                                {"", false}}));
    server.reload(hall_with(after));
    server.wait(10s);
    const std::string seen = ann.saw();
    CHECK(times_in(seen, "Old.") == (carries_on ? 1 : 0));
    CHECK_THAT(seen + server.log, !Contains("New.") && !Contains("fault in"));
}

TEST_CASE("a reload starts a new timer, and ends an old one", "[triggers][reload]") {
    TestServer server{hall_with(R"({"on": ["timer"], "seconds": 3, "message": "Old."})")};
    TestClient& ann = server.log_in("Ann");
    server.reload(hall_with(R"({"on": ["timer"], "seconds": 4, "message": "New."})"));
    server.wait(9s);
    const std::string seen = ann.saw();
    CHECK(times_in(seen, "New.") == 2);
    CHECK_THAT(seen, !Contains("Old."));
}

TEST_CASE("a class's resource is saved, and goes to clients", "[triggers]") {
    const std::string data = hall_with(
        on_poke(R"({"do": "restore", "resource": "heat", "amount": 3})"),
        R"("resources": [{"id": "heat", "most": 5}], "classes": [{"id": "hot", "extends": "commoner", "resources": ["heat"]}],)");
    TestServer server{data};
    TestClient& first = server.log_in("Ann");
    server.body("Ann")->player->character_class = server.id<content::Class>("fair:hot");
    first.types("poke");
    server.restart(data);
    TestClient& ann =
        server.log_in("Ann").sends_gmcp(R"(Core.Supports.Set ["Char 1"])").types("look");
    std::string sent;
    for (const std::string& message : ann.gmcp()) {
        sent += message;
    }
    CHECK_THAT(sent, Contains(R"("resources":[{"id":"fair:heat","name":"heat","now":3,"max":5}])"));
}

} // namespace
} // namespace ninefold::testing

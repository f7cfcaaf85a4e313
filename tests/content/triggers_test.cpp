#include "checking.hpp"

using namespace ninefold;
using namespace ninefold::testing;
using Catch::Contains;

namespace {

/// The triggers begin on line 2.
std::string shrine_triggers(const std::string& triggers, const std::string& more = {}) {
    return R"({"area": "millford", )" + more + R"( "rooms": [{"id": "shrine", "triggers": [
)" + triggers +
           "]}]}";
}

std::string when_saying(const std::string& actions) {
    return R"({"on": ["say"], "actions": [)" + actions + "]}";
}

} // namespace

TEST_CASE("a slip in a trigger is an error, with what was probably meant", "[triggers]") {
    const auto [triggers, words] = GENERATE(table<std::string, std::string>(
        {{R"({"on": ["entre"], "message": "Hi."})",
          R"(x.json:2:9: error: "entre" is not one of the choices here; did you mean "enter"?)"},
         {when_saying(R"({"do": "set", "variable": "puls", "add": 1})"),
          R"(no variable "puls"; did you mean "pulls"?)"},
         {R"({"on": ["say"], "message": "It is {variable:puls}."})",
          R"(x.json:2:35: error: there is no variable "puls")"},
         {when_saying(R"({"do": "if", "when": {"not": {"target_caries": []}}, "then": []})"),
          R"(did you mean "target_carries"?)"},
         {when_saying(R"({"do": "wait", "seconds": 1}, {"do": "refuse"})"),
          R"(2:59: error: "refuse" can't come after a "wait")"},
         {when_saying(
              R"({"do": "if", "when": {"level": 1}, "then": [{"do": "wait", "seconds": 1}]}, {"do": "refuse"})"),
          "after a \"wait\""},
         {R"({"on": ["timer"], "message": "Hi."})", R"("timer" needs "seconds")"},
         {R"({"on": ["command"], "message": "Hi."})", R"("command" needs "verbs")"},
         {R"({"on": ["enter"], "words": ["hi"], "message": "Hi."})", R"("words" does nothing)"},
         {when_saying(R"({"do": "spawn"})"), R"(exactly one of "npc" and "item")"}}));
    CHECK_THAT(only_error_in(
                   shrine_triggers(triggers, R"("variables": [{"id": "pulls", "of": "area"}],)")),
               Contains(words));
}

TEST_CASE("what can't work where it stands, and a likely cycle, are warned of", "[triggers]") {
    const auto [triggers, words] = GENERATE(table<std::string, std::string>(
        {{when_saying(R"({"do": "say", "text": "Hi."})"),
          R"(2:29: warning: "say" can't work here)"},
         {when_saying(R"({"do": "door", "direction": "up", "state": "open"})"), "no door up"},
         {when_saying(R"({"do": "remove"})"), "no NPC or item bears it"},
         {R"({"on": ["timer"], "seconds": 5, "actions": [{"do": "damage", "amount": 1}]})",
          "no target"},
         {R"({"on": ["enter"], "actions": [{"do": "refuse"}]})", "no act here"},
         {when_saying(R"({"do": "each", "of": "players", "actions": [{"do": "refuse"}]})"),
          "must stand in"},
         {R"({"on": ["hit"], "message": "Hi."})", "has no swings"},
         {R"({"on": ["leave"], "direction": "up", "message": "Hi."})", "no exit up"},
         {R"({"on": ["command"], "verbs": ["quit"], "message": "Hi."})", R"(take over "quit")"},
         {R"({"on": ["enter"], "actions": [{"do": "move", "room": "shrine"}]})",
          "2:31: warning: this is likely a cycle"},
         {R"({"on": ["command"], "verbs": ["hop"], "actions": [{"do": "command", "line": "hop it"}]})",
          "likely a cycle"}}));
    const Lines warnings = warnings_in(shrine_triggers(triggers));
    CAPTURE(triggers, warnings);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], Contains(words));
}

TEST_CASE("a routine is checked where it is run, and may not run itself", "[triggers]") {
    const Lines warnings = warnings_in(shrine_triggers(
        when_saying(R"({"do": "run", "routine": "a"})"),
        R"("routines": [{"id": "a", "actions": [{"do": "attack"}, {"do": "run", "routine": "a"}]}],)"));
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0], Contains(R"("attack" can't work here)"));
    CHECK_THAT(warnings[1], Contains("likely a cycle"));
}

TEST_CASE("a variable that is never set or never read is warned of", "[triggers]") {
    const auto warnings = [](const std::string& actions) {
        return warnings_in(
            shrine_triggers(when_saying(actions), R"("variables": [{"id": "v", "of": "game"}],)"));
    };
    const std::string set = R"({"do": "set", "variable": "v", "add": 1})";
    const std::string read = R"({"do": "message", "text": "{variable:v}"})";
    CHECK_THAT(warnings(set).at(0), Contains(R"(variable "millford:v" is never read)"));
    CHECK_THAT(warnings(read).at(0), Contains("is never set"));
    CHECK(warnings(set + "," + read) == Lines{});
}

TEST_CASE("extends inherits triggers and procs, and replaces either list alone", "[triggers]") {
    const GoodData data{R"({"npcs": [
        {"id": "a", "name": "A", "procs": [{"on": ["hit"], "message": "Proc."}], "triggers": [{"on": ["say"], "message": "Old."}]},
        {"id": "b", "extends": "a", "triggers": [{"on": ["say"], "message": "New."}]}]})"};
    Lines lines;
    for (const content::Trigger& trigger : data.npc("b").traits.triggers) {
        lines.push_back(trigger.one_of.at(0).message.markup());
    }
    CHECK(lines == Lines{"Proc.", "New."});
}

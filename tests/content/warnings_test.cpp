#include "checking.hpp"

using namespace ninefold;
using namespace ninefold::testing;
using Catch::Contains;
using Catch::StartsWith;

namespace {

std::string only_warning_in(const std::string& json) {
    const Lines warnings = warnings_in(json);
    CAPTURE(warnings);
    REQUIRE(warnings.size() == 1);
    return warnings[0];
}

std::string shrine_with_exit(const std::string& exit) {
    return R"({"area": "millford", "rooms": [{"id": "pit", "name": "Pit"},
{"id": "shrine", "exits": {"down": )" +
           exit + "}}]}";
}

} // namespace

TEST_CASE("rooms that no one can walk to give one warning for the group") {
    CHECK_THAT(only_warning_in(R"({"area": {"id": "isle"}, "rooms": [
{"id": "a", "name": "A", "exits": {"east": "b"}}, {"id": "b", "name": "B", "exits": {"west": "a"}}]})"),
               StartsWith(R"(x.json:2:8: warning: room "isle:a" is unreachable)"));
}

TEST_CASE("an exit with no way back is warned of, unless it is marked") {
    CHECK_THAT(only_warning_in(shrine_with_exit(R"("pit")")),
               StartsWith("x.json:2:36: warning: this exit is one-way"));
    CHECK(warnings_in(shrine_with_exit(R"({"to": "pit", "one_way": true})")) == Lines{});
}

TEST_CASE("what nothing places is warned of") {
    const auto [json, words] = GENERATE(table<std::string, std::string>({
        {R"({"npcs": [{"id": "a", "name": "A"}]})", R"(NPC "a")"},
        {R"({"npcs": [{"id": "a", "name": "A"}, {"id": "b", "extends": "a"}]})", R"(NPC "b")"},
        {R"({"items": [{"id": "a", "name": "A"}], "sets": [{"id": "s", "pieces": ["a"]}]})",
         R"(item "a")"},
        {R"({"lines": [{"id": "a", "name": "A", "grades": {"1": "x", "2": "y"}}]})", R"(line "a")"},
    }));
    CHECK_THAT(only_warning_in(json), Contains("nothing places " + words));
}

TEST_CASE("loot, stock and summons count as placed") {
    CHECK(warnings_in(R"({"area": "millford", "rooms": [{"id": "shrine", "npcs": ["a"]}],
        "npcs": [{"id": "a", "name": "A", "loot": [{"item": "x"}], "merchant": {"sells": ["y"]}},
                 {"id": "b", "name": "B"}],
        "abilities": [{"id": "call", "actions": [{"do": "summon", "npc": "b", "seconds": 9}]}],
        "items": [{"id": "x", "name": "X"}, {"id": "y", "name": "Y"}]})") == Lines{});
}

TEST_CASE("an unknown placeholder is warned of, where it stands in its text") {
    CHECK(only_warning_in(R"({"abilities": [{"id": "a", "message": "\"Ha!\" {actr} says."}]})") ==
          R"(x.json:1:48: warning: unknown placeholder {actr}; did you mean "actor"?)");
}

TEST_CASE("two classes that players would choose by one name are warned of") {
    CHECK_THAT(
        only_warning_in(R"({"classes": [{"id": "knight", "name": "Warrior", "health": 9}]})"),
        Contains(R"(also named "Warrior")"));
}

TEST_CASE("a quest that no one could finish is warned of") {
    const auto [entries, step, why] = GENERATE(table<std::string, std::string, std::string>({
        {R"("flags": ["protected"]}])", R"("kill": "b")", "can't be killed"},
        {R"("flags": ["no_reward"]}])", R"("kill": "b")", "gives no credit for a kill"},
        {R"("loot": [{"item": "c"}]}], "items": [{"id": "c", "name": "C", "fixed": true}])",
         R"("fetch": "c")", "is fixed"},
    }));
    CHECK_THAT(only_warning_in(R"({"area": "millford", "rooms": [{"id": "shrine", "npcs": ["b"]}],
"quests": [{"id": "q", "name": "Q", "giver": "b", "steps": [{"hint": "Go.", )" +
                               step + R"(}]}], "npcs": [{"id": "b", "name": "B", )" + entries +
                               "}"),
               Contains("this quest could never be finished") && Contains(why));
}

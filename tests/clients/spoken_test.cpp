#include "support/arena.hpp"

#include "ninefold/commands/interpreter.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

TEST_CASE("no command shows a screen reader a drawing, a bar or a column", "[spoken]") {
    Arena arena{shipped_data()};
    arena.populate();
    auto& ann = arena.player("Ann").level(20);
    ann.types("screenreader on");
    std::vector<std::string> lines{"kill dummy", "explain", "style info normal", "help warrior"};
    for (const std::string_view name : commands::command_names(arena.content().game)) {
        if (name != "screenreader" && name != "sleep") {
            lines.emplace_back(name);
        }
    }
    for (const std::string& line : lines) {
        INFO(line);
        CHECK_THAT(ann.types(line), !Contains("  ") && !Contains("\n ") && !Contains("|") &&
                                        !Contains("[@]") && !Contains("--"));
    }
}

TEST_CASE("a screen reader hears 'critical' for the star", "[spoken][C7]") {
    Arena arena;
    arena.dice.always(Roll::Critical);
    auto& ann = arena.player("Ann").wields("sword");
    arena.npc("post");
    ann.types("screenreader on");
    CHECK_THAT(ann.types("kill post"),
               InOrder({"(critical)", "Health: 1000/1000, "}) && !Contains("[*]"));
}

TEST_CASE("what colour or a column's heading tells others, a screen reader hears", "[spoken]") {
    Arena arena;
    auto& ann = arena.player("Ann").with_coins(0).under("hobble").under("blessing");
    arena.player("Bob");
    arena.npc("merchant");
    arena.npc("post");
    ann.types("screenreader on");
    CHECK_THAT(ann.types("affects"),
               Contains("hobble (harmful)") && !Contains("blessing (harmful)"));
    CHECK_THAT(ann.types("look"), Contains("(player)"));
    CHECK_THAT(ann.types("list"),
               Contains("50 coins, level 1 (beyond you for now), pet") && !Contains("Price"));
    CHECK_THAT(ann.types("skills"), Contains(", cost ") && Contains(", cooldown "));
    ann.types("kill post");
    CHECK_THAT(ann.types("tactics"), Contains("The post (enemy)"));
}

TEST_CASE("the spoken map gives each room nearby with the way to it", "[spoken]") {
    Arena arena{R"({"area": {"id": "maze"}, "rooms": [
        {"id": "a", "name": "Porch", "description": ".", "exits": {"north": "b"}},
        {"id": "b", "name": "Lobby", "description": ".", "exits": {"south": "a", "up": "c"}},
        {"id": "c", "name": "Chapel", "description": ".", "flags": ["sanctuary"], "exits": {"down": "b"}}]})"};
    auto& ann = arena.player("Ann").in("maze:a");
    ann.types("screenreader on");
    CHECK(ann.types("map") == "You are at Porch\nNorth: Lobby\nNorth, up: Chapel (sanctuary)\n");
}

} // namespace ninefold::testing

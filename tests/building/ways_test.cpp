// Diagonals, named exits, portals, conditions, one-sided doors and picking locks.

#include "support/arena.hpp"

namespace ninefold::testing {
namespace {

constexpr std::string_view crossroads = R"({"area": "arena",
  "rooms": [
    {"id": "yard", "exits": {
      "northeast": "knoll",
      "ladder": {"to": "loft", "going": "up the ladder", "description": "It lacks a rung."},
      "down": {"to": "cell", "when": {"level": {"at_least": 5}}, "unmet": "You are too green."},
      "northwest": {"to": "den", "when": {"carries": ["pebble"]}},
      "east": {"to": "lane", "door": {"name": "the gate", "starts": "locked", "pick_level": 5}},
      "north": {"to": "field", "door": {"name": "the flap", "one_sided": true}}},
     "items": ["tent"]},
    {"id": "knoll", "name": "The Knoll", "exits": {"southwest": "yard", "southeast": "lane"}},
    {"id": "loft", "name": "The Loft", "exits": {"ladder": "yard"}},
    {"id": "inside", "name": "In the Tent", "exits": {"out": "yard"}}],
  "items": [{"id": "tent", "name": "a tent", "fixed": true, "leads_to": "inside"}]})";

TEST_CASE("se and sw move only where there is such an exit", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann");
    Arena plain;
    auto& bob = plain.player("Bob");
    CHECK(ann.types("se") == bob.types("sell"));
    CHECK(ann.types("sw") == bob.types("swing"));
    CHECK_THAT(ann.types("ne"), Contains("The Knoll"));
    CHECK_THAT(ann.types("sw"), Contains("The Yard"));
    ann.types("northeast");
    CHECK_THAT(ann.types("se"), Contains("The Lane"));
}

TEST_CASE("in a speedwalk each letter is a step, and commas set off the rest", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann").in("market");
    ann.types("e,n,ne,sw,ladder");
    CHECK(ann.is_in("loft"));
    ann.in("market").types("1en");
    CHECK(ann.is_in("yard"));
}

TEST_CASE("a named exit is typed, looked at and told of", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    CHECK_THAT(ann.types("look ladder"), Contains("It lacks a rung."));
    CHECK_THAT(ann.types("exits"), Contains("The Loft"));
    ann.types("ladder");
    CHECK(ann.is_in("loft"));
    CHECK_THAT(bob.saw(), Contains("Ann leaves up the ladder"));
    CHECK_THAT(bob.types("scan"), Contains("Ann"));
    CHECK_THAT(bob.types("map"), Contains("ladder"));
}

TEST_CASE("a thing that leads somewhere is entered", "[ways]") {
    Arena arena{crossroads};
    arena.populate();
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("enter barrel"), Contains("nothing like that to enter"));
    CHECK_THAT(ann.types("enter tent"), Contains("In the Tent"));
    CHECK_THAT(ann.types("out"), Contains("The Yard"));
}

TEST_CASE("an exit's condition refuses with its line, or else hides the exit", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("look"), Contains("down") && !Contains("northwest"));
    CHECK_THAT(ann.types("down"), Contains("You are too green."));
    ann.types("nw");
    CHECK(ann.is_in("yard"));
    ann.carries("pebble").types("nw");
    CHECK(ann.is_in("den"));
    ann.in("yard").level(5).types("down");
    CHECK(ann.is_in("cell"));
}

TEST_CASE("a door on one side leaves the way back clear", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann").in("field");
    ann.types("south");
    REQUIRE(ann.is_in("yard"));
    CHECK_THAT(ann.types("north"), Contains("The door is closed"));
}

TEST_CASE("picking takes time, and a lock far above the picker is beyond them", "[ways]") {
    Arena arena{crossroads};
    auto& ann = arena.player("Ann").level(0);
    CHECK_THAT(ann.types("pick gate"), Contains("beyond you"));
    ann.level(5);
    arena.dice.never(Roll::Action);
    ann.types("pick gate");
    arena.wait(3s);
    CHECK(ann.was_told("lock.resists"));
    arena.dice.always(Roll::Action);
    ann.types("pick gate");
    arena.wait(2s);
    CHECK_FALSE(ann.was_told("lock.picked"));
    arena.wait(1s);
    ann.types("open gate");
    CHECK_THAT(ann.types("east"), Contains("The Lane"));
}

TEST_CASE("flight takes a named exit, but not one whose condition fails", "[ways][L1]") {
    Arena arena{R"({"area": "arena", "rooms": [{"id": "cell", "exits": {
        "north": {"to": "den", "when": {"level": 99}, "unmet": "No."}, "hatch": "lane"}}]})"};
    auto& ann = arena.player("Ann").in("cell");
    arena.npc("troll").in("cell");
    ann.types("kill troll");
    ann.types("flee");
    arena.next_round();
    CHECK(ann.is_in("lane"));
}

} // namespace
} // namespace ninefold::testing

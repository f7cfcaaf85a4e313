#include "support/arena.hpp"

#include "ninefold/commands/interpreter.hpp"
#include "ninefold/game/text_game.hpp"

#include <set>

using namespace ninefold;
using namespace ninefold::testing;

namespace {

struct RecordingSession final : commands::SessionControl {
    void save(world::Character& /*player*/) override { ++saves; }
    void quit(world::Character& /*player*/) override { ++quits; }
    int saves = 0;
    int quits = 0;
};

} // namespace

TEST_CASE("commands abbreviate as Diku players expect, in any case") {
    const auto [typed, whole] = GENERATE(table<std::string, std::string>({
        {"n", "north"},      {"e", "east"},     {"s", "south"},    {"w", "west"},
        {"u", "up"},         {"d", "down"},     {"l", "look"},     {"LOOK", "look"},
        {"i", "inventory"},  {"k", "kill"},     {"c", "cast"},     {"g", "get"},
        {"r", "rest"},       {"sc", "score"},   {"st", "stand"},   {"sl", "sleep"},
        {"eq", "equipment"}, {"ex", "exits"},   {"wh", "who"},     {"con", "consider"},
        {"q", "quaff"},      {"rem", "remove"}, {"rec", "recall"}, {"gr", "group"},
        {"fo", "follow"},    {"h", "help"},
    }));
    CAPTURE(typed);
    Arena short_arena;
    Arena long_arena;
    CHECK(short_arena.player("Ann").types(typed) == long_arena.player("Ann").types(whole));
}

TEST_CASE("no command is in the table twice") {
    const auto names = commands::command_names(frozen_data()->game);
    CHECK(std::set(names.begin(), names.end()).size() == names.size());
}

TEST_CASE("every command answers, whatever follows it") {
    const std::string words =
        GENERATE("", "all", "all.", "0.rat", "-1", "2.", ".", "'", "\"\"", "self",
                 "99999999999999999999.rat", "{red} %s {0}", "to from in");
    Arena arena;
    arena.npc("merchant");
    for (const std::string_view name : commands::command_names(arena.content().game)) {
        CAPTURE(name, words);
        auto& ann = arena.player("Ann").carries("sword");
        CHECK_FALSE(ann.types(std::string(name) + " " + words).empty());
    }
}

TEST_CASE("an unknown command gets a suggestion, and an empty line nothing") {
    Arena arena;
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("invnetory"), Contains("Did you mean inventory?"));
    CHECK_THAT(ann.types("envenmo"), Contains("Did you mean envenom?"));
    CHECK_THAT(ann.types("xyzzy"), Contains("isn't a command") && !Contains("mean"));
    CHECK(ann.types("   ").empty());
}

TEST_CASE("speech reaches the room as it was typed") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob");
    CHECK_THAT(ann.types("'hello"), Contains("You say, \"hello\""));
    ann.types("say {red}{actor} 100% naïve");
    CHECK_THAT(bob.saw(), InOrder({"Ann says, \"hello\"", "\"{red}{actor} 100% naïve\""}));
}

TEST_CASE("a count picks among things of one name, and a whole word beats a longer one") {
    Arena arena{R"({"npcs": [{"id": "catcher", "name": "the ratcatcher", "flags": ["passive"]}]})"};
    auto& ann = arena.player("Ann");
    arena.npc("catcher");
    arena.npc("rat");
    auto& second = arena.npc("rat").level(40);
    CHECK_THAT(ann.types("consider rat"), Contains("The rat is level 1"));
    CHECK_THAT(ann.types("consider ra"), Contains("The ratcatcher"));
    CHECK_THAT(ann.types("consider 3.rat"), Contains("no one like that"));
    CHECK_THAT(ann.types("kill all.rat"), Contains("one at a time"));
    ann.types("kill 2.RAT");
    CHECK(ann->fight.target == second.handle());
}

TEST_CASE("a player who shares an NPC's name is the second of that name", "[A4]") {
    Arena arena;
    auto& ann = arena.player("Ann");
    auto& namesake = arena.player("Trol");
    auto& troll = arena.npc("troll");
    ann.types("kill trol");
    CHECK(ann->fight.target == troll.handle());
    ann.types("kill 2.trol");
    CHECK(ann->fight.target == namesake.handle());
}

TEST_CASE("an ability is typed by name, cut short, or after cast or use") {
    const std::string line = GENERATE("kick post", "KIC post", "use k post", "cast 'kick' post");
    Arena arena;
    auto& ann = arena.player("Ann");
    arena.npc("post");
    CHECK_THAT(ann.types(line), Contains("You kick the post"));
}

TEST_CASE("an ability not yet learned says when it will be") {
    Arena arena;
    CHECK_THAT(arena.player("Ann").types("smite"), Contains("at level 20"));
}

TEST_CASE("an ability named like a command can still be reached") {
    Arena arena{R"({
        "abilities": [
            {"id": "guard-break", "name": "Guard Break", "message": "Broken!",
             "actions": [{"do": "damage", "amount": 1}]},
            {"id": "char", "message": "Charred!", "actions": [{"do": "damage", "amount": 1}]},
            {"id": "look", "message": "Glared!", "actions": [{"do": "damage", "amount": 1}]}],
        "races": [{"id": "odd", "abilities": {"guard-break": 1, "char": 1, "look": 1}}]})"};
    auto& ann = arena.player("Ann").race("odd");
    arena.npc("post");
    const auto [line, expected] = GENERATE(table<std::string, std::string>({
        {"guard break post", "Broken!"},
        {"use g b post", "Broken!"},
        {"char post", "Charred!"},
        {"use look post", "Glared!"},
        {"look", "The Yard"},
        {"guard b", "You can guard"},
    }));
    CHECK_THAT(ann.types(line), Contains(expected));
}

TEST_CASE("the sleeping, the stunned and the busy can do only some things") {
    Arena arena;
    auto& ann = arena.player("Ann").carries("pebble");
    SECTION("asleep") {
        ann.types("sleep");
        CHECK_THAT(ann.types("look"), Contains("asleep"));
        CHECK_THAT(ann.types("inventory"), Contains("pebble"));
        CHECK_THAT(ann.types("wake"), Contains("You wake"));
    }
    SECTION("stunned") {
        ann.under("stun");
        CHECK_THAT(ann.types("drop pebble"), Contains("no state"));
        CHECK_THAT(ann.types("look"), Contains("The Yard"));
    }
    SECTION("busy") {
        ann.types("dress");
        CHECK_THAT(ann.types("drop pebble"), Contains("busy"));
        ann.types("stop");
        CHECK_THAT(ann.types("drop pebble"), Contains("You drop"));
    }
}

TEST_CASE("a wrong zone, spot or direction lists the right ones", "[M3][M5][M7]") {
    Arena arena;
    auto& ann = arena.player("Ann").wields("sword");
    CHECK_THAT(ann.types("guard feet"), Contains("left, right, top or off"));
    CHECK_THAT(ann.types("step sideways"), Contains("centre, left, right or back"));
    CHECK_THAT(ann.types("aim low"), Contains("up, up-right, left") && Contains("random"));
    ann.types("aim d");
    CHECK(ann->stance.aim == rules::Aim::Down);
    ann.types("aim down left");
    CHECK(ann->stance.aim == rules::Aim::DownLeft);
}

TEST_CASE("settings toggle, or take on and off") {
    Arena arena;
    auto& ann = arena.player("Ann");
    const world::Preferences& settings = ann->player->preferences;
    ann.types("bell");
    ann.types("numbers on");
    ann.types("numbers on");
    CHECK_THAT(ann.types("numbers maybe"), Contains("on or off"));
    ann.types("color off");
    CHECK(settings.bell);
    CHECK(settings.numbers);
    CHECK_FALSE(settings.colour);
}

TEST_CASE("quit must be typed in full, and waits for the last enemy", "[L2]") {
    Arena arena;
    RecordingSession session;
    arena.text_game().set_session_control(session);
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("qui"), Contains("in full"));
    arena.npc("troll").attacks(ann);
    CHECK_THAT(ann.types("quit"), Contains("can't quit"));
    ann.types("save");
    CHECK(session.saves == 1);
    CHECK(session.quits == 0);

    ann.types("flee");
    arena.next_round();
    ann.types("quit");
    CHECK(session.quits == 1);
}

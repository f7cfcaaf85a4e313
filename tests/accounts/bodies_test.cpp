#include "support/inn.hpp"

#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using namespace std::literals;

constexpr const char* endless_ogre =
    R"({"npcs": [{"id": "ogre", "level": 1, "flags": ["indestructible"]}]})";

} // namespace

TEST_CASE("a second login takes over the body, and closes the first", "[login]") {
    Inn inn;
    Guest& first = inn.log_in("Ann").types("north");
    const world::CharacterHandle body = inn.body("Ann")->handle;
    Guest& second = inn.log_in("Ann");

    CHECK_FALSE(first.is_connected());
    CHECK_THAT(first.saw(), Contains("somewhere else"));
    CHECK_THAT(second.saw(), Contains("Inn Yard"));
    inn.wait(5min);
    CHECK(inn.body("Ann")->handle == body);
    CHECK_THAT(second.types("south").saw(), Contains("Inn Hall"));
}

TEST_CASE("however many logins race, there is one body and one player", "[login]") {
    Inn inn;
    inn.log_in("Ann").types("quit");
    const std::size_t others = inn.world().characters.size();

    inn.storage_stalled = true;
    const std::array racers{&inn.log_in("Ann"), &inn.log_in("Ann"), &inn.log_in("Ann")};
    inn.storage_stalled = false;
    inn.settle();

    CHECK(inn.world().characters.size() == others + 1);
    CHECK(std::ranges::count_if(racers, &Guest::is_connected) == 1);
}

TEST_CASE("a login that races a quit never gets the older record", "[saves]") {
    Inn inn;
    Guest& first = inn.log_in("Ann").types({"get key", "save"});
    const std::size_t carried = inn.body("Ann")->inventory.size();
    inn.storage.disk_full = GENERATE(false, true);

    inn.storage_stalled = true;
    inn.log_in("Ann");
    for (int jobs = GENERATE(0, 1, 2); jobs > 0; --jobs) {
        inn.storage.do_one_job();
    }
    first.types({"drop key", "quit"});
    inn.storage_stalled = false;
    inn.settle();

    REQUIRE(inn.body("Ann") != nullptr);
    CHECK(inn.body("Ann")->inventory.size() == carried - 1);
}

TEST_CASE("a body stays for a minute after its link drops, and is then saved", "[L3]") {
    Inn inn;
    Guest& bob = inn.log_in("Bob");
    inn.log_in("Ann").hangs_up();
    CHECK_THAT(bob.saw(), Contains("Ann's eyes glaze over"));
    inn.wait(60s - 1ms);
    REQUIRE(inn.body("Ann") != nullptr);
    inn.body("Ann")->coins = 777;
    inn.wait(1ms);
    CHECK(inn.body("Ann") == nullptr);

    inn.wait(1s);
    inn.crash_and_restart();
    inn.log_in("Ann");
    CHECK(inn.body("Ann")->coins == 777);
}

TEST_CASE("the minute starts again each time that the link drops", "[L3]") {
    Inn inn;
    inn.log_in("Ann").hangs_up();
    inn.wait(50s);
    Guest& again = inn.log_in("Ann");
    CHECK_FALSE(inn.body("Ann")->player->link_dead);
    again.hangs_up();
    inn.wait(59s);
    CHECK(inn.body("Ann") != nullptr);
    inn.wait(1s);
    CHECK(inn.body("Ann") == nullptr);
}

TEST_CASE("a body without a link fights on, and stays until it could quit", "[L3]") {
    Inn inn(endless_ogre);
    Guest& bob = inn.log_in("Bob").types("north");
    inn.log_in("Ann").types({"north", "kill ogre"}).hangs_up();
    for (int round = 0; round < 45; ++round) {
        world::refill(inn.world(), *inn.body("Ann"));
        bob.saw();
        inn.wait(2s);
        REQUIRE(inn.body("Ann") != nullptr);
    }
    CHECK_THAT(bob.saw(), Contains("Ann ") && Contains("the ogre"));

    world::remove_character(inn.world(), inn.world().characters[inn.body("Ann")->fight.target]);
    inn.wait(2s);
    CHECK(inn.body("Ann") == nullptr);
}

TEST_CASE("a body without a link can die", "[L3]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann").types("north");
    ann.types("kill ogre").hangs_up();
    inn.body("Ann")->vitals.health = 1;
    inn.wait(50s);
    CHECK(inn.body("Ann")->room == inn.id<content::RoomPlan>("inn:hall"));
}

TEST_CASE("a player is found by name from anywhere, and only while in the world", "[login]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann").types("north");
    Guest& bob = inn.log_in("Bob");
    ann.types("tell BOB one");
    CHECK_THAT(bob.saw(), Contains("one"));
    bob.types("quit");
    CHECK_THAT(ann.types("tell bob two").saw(), !Contains("two"));
    Guest& again = inn.log_in("Bob");
    ann.types("tell bob three");
    CHECK_THAT(again.saw(), Contains("three"));
}

TEST_CASE("who lists only so many, counts the rest, and finds a name by its start", "[login]") {
    Inn inn(R"({"server": {"longest_who": 2}})");
    Guest& ann = inn.log_in("Ann");
    for (const char* name : {"Bob", "Cat", "Dan"}) {
        inn.log_in(name);
    }
    inn.body("Dan")->level = 2;
    ann.saw();
    CHECK_THAT(ann.types("who").saw(), Contains("Dan") && Contains("Ann") && !Contains("Bob") &&
                                           Contains("and 2 more") && Contains("4 players"));
    CHECK_THAT(ann.types("who ca").saw(), Contains("Cat") && !Contains("Dan") && !Contains("more"));
    CHECK_THAT(ann.types("where").saw(), Contains("and others") && !Contains("Dan"));
    CHECK_THAT(ann.types("where dan").saw(), Contains("Dan is at") && !Contains("others"));
}

TEST_CASE("in a crowded world, each player may look at everyone once a second", "[login]") {
    Inn inn(R"({"server": {"crowded_world": 1}})");
    const std::string command = GENERATE("who", "where", "team");
    Guest& ann = inn.log_in("Ann");
    CHECK_THAT(ann.types({command, command}).saw(), !Contains("once a second"));

    Guest& bob = inn.log_in("Bob");
    inn.wait(999ms);
    CHECK_THAT(ann.types(command).saw(), Contains("once a second"));
    CHECK_THAT(bob.types(command).saw(), !Contains("once a second"));
    inn.wait(1ms);
    CHECK_THAT(ann.types(command).saw(), !Contains("once a second"));
}

} // namespace ninefold::testing

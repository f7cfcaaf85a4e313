#include "support/test_server.hpp"

#include "ninefold/world/effects.hpp"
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
    TestServer server;
    TestClient& first = server.log_in("Ann").types("north");
    const world::CharacterHandle body = server.body("Ann")->handle;
    TestClient& second = server.log_in("Ann");

    CHECK_FALSE(first.is_connected());
    CHECK_THAT(first.saw(), Contains("somewhere else"));
    CHECK_THAT(second.saw(), Contains("Inn Yard"));
    server.wait(5min);
    CHECK(server.body("Ann")->handle == body);
    CHECK_THAT(second.types("south").saw(), Contains("Inn Hall"));
}

TEST_CASE("however many logins race, there is one body and one player", "[login]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    const std::size_t others = server.world().characters.size();

    server.storage_stalled = true;
    const std::array racers{&server.log_in("Ann"), &server.log_in("Ann"), &server.log_in("Ann")};
    server.storage_stalled = false;
    server.settle();

    CHECK(server.world().characters.size() == others + 1);
    CHECK(std::ranges::count_if(racers, &TestClient::is_connected) == 1);
}

TEST_CASE("a login that races a quit never gets the older record", "[saves]") {
    TestServer server;
    TestClient& first = server.log_in("Ann").types({"get key", "save"});
    const std::size_t carried = server.body("Ann")->inventory.size();
    server.storage.disk_full = GENERATE(false, true);

    server.storage_stalled = true;
    server.log_in("Ann");
    for (int jobs = GENERATE(0, 1, 2); jobs > 0; --jobs) {
        server.storage.do_one_job();
    }
    first.types({"drop key", "quit"});
    server.storage_stalled = false;
    server.settle();

    REQUIRE(server.body("Ann") != nullptr);
    CHECK(server.body("Ann")->inventory.size() == carried - 1);
}

TEST_CASE("a body stays for a minute after its link drops, and is then saved", "[L3]") {
    TestServer server;
    TestClient& bob = server.log_in("Bob");
    server.log_in("Ann").hangs_up();
    CHECK_THAT(bob.saw(), Contains("Ann's eyes glaze over"));
    server.wait(60s - 1ms);
    REQUIRE(server.body("Ann") != nullptr);
    server.body("Ann")->coins = 777;
    server.wait(1ms);
    CHECK(server.body("Ann") == nullptr);

    server.wait(1s);
    server.crash_and_restart();
    server.log_in("Ann");
    CHECK(server.body("Ann")->coins == 777);
}

TEST_CASE("the minute starts again each time that the link drops", "[L3]") {
    TestServer server;
    server.log_in("Ann").hangs_up();
    server.wait(50s);
    TestClient& again = server.log_in("Ann");
    CHECK_FALSE(server.body("Ann")->player->link_dead);
    again.hangs_up();
    server.wait(59s);
    CHECK(server.body("Ann") != nullptr);
    server.wait(1s);
    CHECK(server.body("Ann") == nullptr);
}

TEST_CASE("a body without a link fights on, and stays until it could quit", "[L3]") {
    TestServer server(endless_ogre);
    TestClient& bob = server.log_in("Bob").types("north");
    server.log_in("Ann").types({"north", "kill ogre"}).hangs_up();
    for (int round = 0; round < 45; ++round) {
        world::refill(server.world(), *server.body("Ann"));
        bob.saw();
        server.wait(2s);
        REQUIRE(server.body("Ann") != nullptr);
    }
    CHECK_THAT(bob.saw(), Contains("Ann ") && Contains("the ogre"));

    world::remove_character(server.world(),
                            server.world().characters[server.body("Ann")->fight.target]);
    server.wait(2s);
    CHECK(server.body("Ann") == nullptr);
}

TEST_CASE("a body that could not quit leaves after ten minutes without losing health", "[L3]") {
    TestServer server(R"({"npcs": [{"id": "ogre", "flags": ["passive", "indestructible"]}]})");
    TestClient& ann = server.log_in("Ann").types({"north", "kill ogre"});
    server.wait(20s);
    ann.hangs_up();
    if (GENERATE(false, true)) {
        server.wait(5min);
        world::wound(server.world(), *server.body("Ann"), 1, {});
    }
    server.wait(10min - 1s);
    REQUIRE(server.body("Ann") != nullptr);
    CHECK(server.body("Ann")->fight.engaged);
    server.wait(3s);
    CHECK(server.body("Ann") == nullptr);
}

TEST_CASE("a sparring partner's poison does not kill after a quit and a login", "[W4][W8]") {
    const bool spars = GENERATE(true, false);
    TestServer server(spars ? R"({"npcs": [{"id": "ogre", "flags": ["sparring"]}]})" : "{}");
    TestClient& ann = server.log_in("Ann").types("north");
    const auto yard = server.body("Ann")->room;
    world::apply_effect(server.world(), *server.body("Ann"), server.id<content::Effect>("poison"),
                        {server.world().room(yard).residents.at(0), {}, 1h});
    ann.types("quit");
    server.restart(R"({"effects": [{"id": "poison", "tick": {"damage": 5000}}]})");
    server.log_in("Ann");
    server.wait(2s);
    CHECK(server.body("Ann")->effects.empty());
    CHECK((server.body("Ann")->room == yard) == spars);
}

TEST_CASE("a setting that starts on stays off after a quit and a login") {
    TestServer server;
    server.log_in("Ann").types({"config gossip off", "quit"});
    server.log_in("Ann");
    CHECK_FALSE(server.body("Ann")->player->preferences.gossip);
}

TEST_CASE("the choice of hints is saved", "[M8]") {
    TestServer server;
    server.log_in("Ann").types({"hints off", "quit"});
    server.log_in("Ann");
    CHECK(server.body("Ann")->player->preferences.hints == std::optional{false});
}

TEST_CASE("a body without a link can die", "[L3]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("north");
    ann.types("kill ogre").hangs_up();
    server.body("Ann")->vitals.health = 1;
    server.wait(50s);
    CHECK(server.body("Ann")->room == server.id<content::RoomPlan>("inn:hall"));
}

TEST_CASE("an address can leave only so many bodies behind", "[L3]") {
    TestServer server{R"({"server": {"connections_per_address": 2}})"};
    const auto log_in = [&](const std::string& name) -> TestClient& {
        return server.connect("192.0.2.1").types({name, TestServer::password});
    };
    for (const char* name : {"Ann", "Bob", "Cyd"}) {
        server.log_in(name).types("quit");
    }
    log_in("Ann").hangs_up();
    log_in("Bob").hangs_up();
    CHECK_THAT(log_in("Cyd").saw(), Contains("lost their links"));
    CHECK(server.body("Cyd") == nullptr);

    SECTION("until it takes one of them over") {
        CHECK(log_in("Ann").is_connected());
    }
    SECTION("or until they leave") {
        server.wait(1min);
    }
    CHECK(log_in("Cyd").is_connected());
}

TEST_CASE("look lists only so many players, and counts the rest", "[login]") {
    TestServer server{R"({"server": {"longest_who": 1}})"};
    for (const char* name : {"Bob", "Cyd", "Dan"}) {
        server.log_in(name);
    }
    CHECK_THAT(server.log_in("Ann").saw(),
               Contains("Bob is") && !Contains("Cyd") && Contains("and 2 more players"));
}

TEST_CASE("a player is found by name from anywhere, and only while in the world", "[login]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("north");
    TestClient& bob = server.log_in("Bob");
    ann.types("tell BOB one");
    CHECK_THAT(bob.saw(), Contains("one"));
    bob.types("quit");
    CHECK_THAT(ann.types("tell bob two").saw(), !Contains("two"));
    TestClient& again = server.log_in("Bob");
    ann.types("tell bob three");
    CHECK_THAT(again.saw(), Contains("three"));
}

TEST_CASE("who lists only so many, counts the rest, and finds a name by its start", "[login]") {
    TestServer server(R"({"server": {"longest_who": 2}})");
    TestClient& ann = server.log_in("Ann");
    for (const char* name : {"Bob", "Cat", "Dan"}) {
        server.log_in(name);
    }
    server.body("Dan")->level = 2;
    ann.saw();
    CHECK_THAT(ann.types("who").saw(), Contains("Dan") && Contains("Ann") && !Contains("Bob") &&
                                           Contains("and 2 more") && Contains("4 players"));
    CHECK_THAT(ann.types("who ca").saw(), Contains("Cat") && !Contains("Dan") && !Contains("more"));
    CHECK_THAT(ann.types("where").saw(), Contains("and others") && !Contains("Dan"));
    CHECK_THAT(ann.types("where dan").saw(), Contains("Dan is at") && !Contains("others"));
}

TEST_CASE("in a crowded world, each player may look at everyone once a second", "[login]") {
    TestServer server(R"({"server": {"crowded_world": 1}})");
    const std::string command = GENERATE("who", "where", "team", "nofollow", "config nofollow");
    TestClient& ann = server.log_in("Ann");
    CHECK_THAT(ann.types({command, command}).saw(), !Contains("once a second"));

    TestClient& bob = server.log_in("Bob");
    server.wait(999ms);
    CHECK_THAT(ann.types(command).saw(), Contains("once a second"));
    CHECK_THAT(bob.types(command).saw(), !Contains("once a second"));
    server.wait(1ms);
    CHECK_THAT(ann.types(command).saw(), !Contains("once a second"));
}

} // namespace ninefold::testing

#include "support/in_order.hpp"
#include "support/test_server.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"

#include <catch2/catch.hpp>

#include <span>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::literals;

namespace {

/// More than are told in the speaker's own turn.
std::vector<TestClient*> fill_the_inn(TestServer& server) {
    std::vector<TestClient*> guests;
    for (char first = 'a'; first < 'a' + 5; ++first) {
        for (char second = 'a'; second <= 'z'; ++second) {
            guests.push_back(&server.log_in(std::string("Zq") + first + second));
        }
    }
    server.wait(1s);
    for (TestClient* guest : guests) {
        guest->saw();
    }
    return guests;
}

} // namespace

TEST_CASE("gossip reaches a crowd over several turns, in order, though its speaker has gone",
          "[speech]") {
    TestServer server;
    const std::vector<TestClient*> guests = fill_the_inn(server);
    CHECK_THAT(guests.front()->types({"gossip one", "gossip two", "quit"}).saw(),
               InOrder({"You gossip, \"one\"", "You gossip, \"two\""}));
    CHECK_THAT(guests.back()->saw(), !Contains("gossips"));

    server.wait(1ms);
    for (TestClient* guest : std::span{guests}.subspan(1)) {
        const std::string seen = guest->saw();
        CHECK_THAT(seen, InOrder({"Zqaa gossips, \"one\"", "Zqaa gossips, \"two\""}));
        CHECK(seen.find("\"one\"") == seen.rfind("\"one\""));
    }
}

TEST_CASE("each listener gets gossip as its own client and its own eyes would have it",
          "[speech][gmcp]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    TestClient& wide = server.log_in("Bob").has({.colour = false, .width = 80});
    TestClient& narrow = server.log_in("Cyd").has({.colour = false, .width = 24});
    TestClient& ally = server.log_in("Dan").has({.colour = false, .width = 80});
    ally.sends_gmcp("Core.Ping");
    world::join_party(server.world(), *server.body("Dan"), *server.body("Ann"));
    world::apply_effect(server.world(), *server.body("Ann"),
                        server.world().content().game.effects.hidden, {});

    ann.types({"gossip the kettle is on again", "gossip and off"});
    CHECK_THAT(wide.saw(), InOrder({"Someone gossips, \"the kettle is on again\"",
                                    "Someone gossips, \"and off\""}));
    CHECK_THAT(narrow.saw(), Contains("Someone gossips, \"the\r\nkettle is on again\""));
    CHECK_THAT(ally.saw(), Contains("Ann gossips, \"the kettle is on again\""));
    CHECK_THAT(
        ally.gmcp(),
        Catch::VectorContains(
            R"(Comm.Channel.Text {"channel":"gossip","talker":"Ann","text":"Ann gossips, \"and off\""})"s));
    CHECK(wide.gmcp().empty());
}

TEST_CASE("gossip goes round after a second on a server that is never idle", "[speech]") {
    TestServer server;
    const std::vector<TestClient*> guests = fill_the_inn(server);
    guests.front()->types("gossip one");
    const Instant said = server.world().now;
    const auto busy_turns_at = [&](Instant now) {
        for (std::size_t turn = 0; turn < guests.size(); ++turn) {
            server.game().advance(now);
            server.game().settle(Load::busy);
        }
    };
    busy_turns_at(said + 999ms);
    CHECK_THAT(guests.back()->saw(), !Contains("gossips"));
    busy_turns_at(said + 1s);
    CHECK_THAT(guests.back()->saw(), Contains("gossips"));
}

TEST_CASE("one who floods a crowd with gossip is told to wait, and others are still heard",
          "[speech]") {
    TestServer server(R"({"server": {"chat_burst": 10}})");
    const std::vector<TestClient*> guests = fill_the_inn(server);
    guests[0]->types(
        {"gossip 1", "gossip 2", "gossip 3", "gossip 4", "gossip 5", "gossip 6", "gossip 7"});
    CHECK_THAT(guests[0]->saw(), InOrder({"\"6\"", "too much gossip"}) && !Contains("\"7\""));
    guests[1]->types("gossip hush");

    server.wait(1ms);
    CHECK_THAT(guests.back()->saw(), InOrder({"\"6\"", "\"hush\""}) && !Contains("\"7\""));
}

} // namespace ninefold::testing

// Terrain, darkness, the game's clock, and what rooms forbid.

#include "support/arena.hpp"
#include "support/test_server.hpp"

namespace ninefold::testing {
namespace {

/// An hour lasts a minute, and the game begins an hour before night.
constexpr std::string_view countryside = R"({
  "game": {"clock": {"hour_seconds": 60, "starts": 20, "dawn": 6, "dusk": 21}},
  "area": {"id": "arena", "dark_nights": true, "dusk": "The sun goes down."},
  "rooms": [
    {"id": "field", "terrain": "hills"},
    {"id": "lane", "terrain": "water"},
    {"id": "shrine", "flags": ["sanctuary", "indoors"],
     "variations": [{"when": {"night": true}, "text": "Candles burn."}]},
    {"id": "cell", "flags": ["dark", "no_recall", "no_magic"], "exits": {"up": "yard"}}],
  "items": [{"id": "lamp", "name": "a lamp", "light": true},
            {"id": "raft", "name": "a raft", "boat": true},
            {"id": "sack", "name": "a sack", "container": {}}]})";

TEST_CASE("a step costs its terrain's multiple of EP", "[places][W6]") {
    Arena arena{countryside};
    auto& ann = arena.player("Ann");
    const double before = ann.vitals().ep;
    ann.types("north");
    CHECK(before - ann.vitals().ep == Approx(4 * arena.content().game.figures.allies.step_ep));
}

TEST_CASE("deep water takes a boat", "[places]") {
    Arena arena{countryside};
    auto& ann = arena.player("Ann");
    CHECK_THAT(ann.types("east"), Contains("need a boat"));
    ann.carries("arena:raft").types("east");
    CHECK(ann.is_in("lane"));
}

TEST_CASE("the dark shows only exits, until anyone there has a light out", "[places]") {
    Arena arena{countryside};
    auto& ann = arena.player("Ann").in("cell");
    arena.npc("rat").in("cell");
    CHECK_THAT(ann.types("look"), Contains("too dark") && Contains("up") && !Contains("rat"));
    auto& bob = arena.player("Bob").in("cell").carries("arena:lamp").carries("arena:sack");
    CHECK_THAT(ann.types("look"), Contains("rat"));
    bob.types("douse lamp");
    CHECK_THAT(ann.types("look"), Contains("too dark"));
    bob.types("light lamp");
    CHECK_THAT(ann.types("look"), Contains("rat"));
    bob.types("put lamp in sack");
    CHECK_THAT(ann.types("look"), Contains("too dark"));
}

TEST_CASE("night falls outdoors, and descriptions follow it", "[places]") {
    Arena arena{countryside};
    auto& ann = arena.player("Ann");
    auto& bob = arena.player("Bob").in("shrine");
    CHECK_THAT(ann.types("time"), Contains("20:00 on day 1"));
    CHECK_THAT(bob.types("look"), !Contains("Candles burn."));
    arena.wait(60s);
    CHECK_THAT(ann.saw(), Contains("The sun goes down."));
    CHECK_THAT(bob.saw(), !Contains("The sun goes down."));
    CHECK_THAT(ann.types("look"), Contains("too dark"));
    CHECK_THAT(bob.types("look"), Contains("Candles burn."));
    arena.wait(9 * 60s);
    CHECK_THAT(ann.types("time"), Contains("6:00 on day 2"));
    CHECK_THAT(ann.types("look"), Contains("packed earth"));
}

TEST_CASE("a room can forbid recall and spells, but not skills", "[places]") {
    Arena arena{countryside};
    auto& ann = arena.player("Ann").in("cell").carries("arena:lamp");
    arena.npc("post").in("cell");
    CHECK_THAT(ann.types("recall"), Contains("can't recall from here"));
    CHECK_THAT(ann.types("bolt post"), Contains("smothers"));
    ann.types("kick post");
    CHECK(ann.strikes().size() == 1);
}

TEST_CASE("the hour sets off triggers where a player is near", "[places][triggers]") {
    Arena arena{R"({"game": {"clock": {"hour_seconds": 60, "starts": 10}}, "area": "arena",
      "rooms": [{"id": "yard", "triggers": [
        {"on": ["hour"], "when": {"hour": [12, 13]}, "message": "Noon strikes."}]}]})"};
    auto& ann = arena.player("Ann");
    arena.wait(119s);
    CHECK_THAT(ann.saw(), !Contains("Noon strikes."));
    arena.wait(1s);
    CHECK_THAT(ann.saw(), Contains("Noon strikes."));
}

TEST_CASE("the clock is saved, is set by an admin, and is sent by GMCP", "[places]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann").sends_gmcp(R"(Core.Supports.Set ["Game 1"])");
    ann.gmcp();
    ann.types("clock 22");
    server.wait(1s);
    CHECK_THAT(ann.gmcp().at(0),
               Contains("Game.Time") && Contains(R"("hour":22)") && Contains(R"("night":true)"));
    server.restart();
    CHECK_THAT(server.log_in("Ann").types("time").saw(), Contains("22:00 on day 1"));
}

} // namespace
} // namespace ninefold::testing

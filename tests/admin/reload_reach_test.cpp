// A reload touches only what an edit can reach, and misses none of that.

#include "admin/asking.hpp"
#include "support/harness.hpp"
#include "support/paths.hpp"

#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"

#include <fmt/format.h>

#include <fstream>

namespace ninefold::testing {
namespace {

/// An area of one room, with a bat in it.
std::string belfry_with(std::string_view in_room, std::string_view in_bat = "") {
    return fmt::format(R"({{"area": {{"id": "belfry"}},
                           "rooms": [{{"id": "top", "name": "The Top", "npcs": ["bat"]{}}}],
                           "npcs": [{{"id": "bat", "name": "the bat"{}}}]}})",
                       in_room, in_bat);
}

} // namespace

TEST_CASE("an edit to a room or an NPC leaves everyone else alone", "[reload]") {
    TestServer server{belfry_with("")};
    server.log_in("Ann");
    const world::Character& ann = *server.body("Ann");
    const world::Character& bat = *server.body("the bat");
    server.settle();
    const std::uint32_t anns_edits = ann.edits;
    server.reload(belfry_with(R"(, "description": "Windy.")", R"(, "level": 7)"));
    CHECK(bat.level == 7);
    CHECK(ann.edits == anns_edits);
}

TEST_CASE("an edited NPC's timer starts wherever it is", "[reload][triggers]") {
    TestServer server{belfry_with("")};
    TestClient& ann = server.log_in("Ann");
    world::place(server.world(), *server.body("the bat"), server.body("Ann")->room);
    server.settle();
    server.reload(
        belfry_with("", R"(, "triggers": [{"on": ["timer"], "seconds": 3, "message": "Eek."}])"));
    server.wait(4s);
    CHECK_THAT(ann.saw(), Contains("Eek."));
}

TEST_CASE("a shared NPC is placed once the area's own of that name is gone", "[reload]") {
    const auto den_with = [](std::string_view npcs) {
        return fmt::format(R"({{"area": {{"id": "den"}}, "npcs": [{}],
            "rooms": [{{"id": "pit", "name": "The Pit", "npcs": ["ogre"]}}]}})",
                           npcs);
    };
    TestServer server{den_with(R"({"id": "ogre", "name": "the ogress"})")};
    const int ogres = count_called(server, "the ogre");
    server.reload(den_with(""));
    CHECK(count_called(server, "the ogress") == 0);
    CHECK(count_called(server, "the ogre") == ogres + 1);
}

TEST_CASE("both sides of a door between two areas take a shortened delay", "[reload]") {
    const auto shed_with = [](int respawn_seconds) {
        return fmt::format(R"({{"area": {{"id": "shed", "respawn_seconds": {}}}, "rooms": [
            {{"id": "in", "name": "The Shed",
              "exits": {{"west": {{"to": "lawn:out", "door": {{"name": "the flap"}}}}}}}}]}})",
                           respawn_seconds);
    };
    const ScratchFolder data;
    std::filesystem::copy(checkout_path("tests/data"), data.path());
    std::ofstream(data.path() / "lawn.json") << R"({"area": {"id": "lawn", "respawn_seconds": 60},
        "rooms": [{"id": "out", "name": "The Lawn", "exits": {"east": "shed:in"}}]})";
    TestServer server{data.path(), shed_with(600)};
    TestClient& ann = server.log_in_admin("Ann").types({"goto shed:in", "open flap", "west"});
    REQUIRE(room_of(server, "Ann") == "lawn:out");
    server.reload(shed_with(5));
    server.wait(5s);
    CHECK_THAT(ask(ann, "east"), Contains("is closed."));
}

TEST_CASE("an effect is cut short when the room that made it last longer no longer does",
          "[reload]") {
    const auto blesses_for = [](int seconds) {
        return belfry_with(fmt::format(R"(, "triggers": [{{"on": ["enter"], "actions":
            [{{"do": "apply", "effect": "blessing", "seconds": {}}}]}}])",
                                       seconds));
    };
    TestServer server{blesses_for(600)};
    server.log_in("Ann");
    const auto blessing = server.id<content::Effect>("blessing");
    world::apply_effect(server.world(), *server.body("Ann"), blessing, {.duration = 600s});
    server.reload(blesses_for(90));
    CHECK(world::find_effect(*server.body("Ann"), blessing)->ends == server.world().now + 90s);
}

} // namespace ninefold::testing

#include "support/random_play.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using namespace std::literals;

TEST_CASE("a game that passes through snapshots reads the same as one that does not",
          "[snapshot]") {
    const std::uint64_t seed = GENERATE(1, 2, 3);
    RandomPlay straight(seed);
    RandomPlay interrupted(seed);
    Random moments(seed);
    int snapshots = 0;
    for (int step = 0; step < 700; ++step) {
        straight.step();
        interrupted.step();
        CAPTURE(seed, step);
        for (std::size_t player = 0; player < RandomPlay::names.size(); ++player) {
            REQUIRE(std::exchange(interrupted.read.at(player), {}) ==
                    std::exchange(straight.read.at(player), {}));
            REQUIRE(std::exchange(interrupted.fed.at(player), {}) ==
                    std::exchange(straight.fed.at(player), {}));
        }
        if (moments.between(0, 90) == 0 && interrupted.server.game().is_quiet()) {
            interrupted.server.pass_through_snapshot();
            ++snapshots;
        }
    }
    CHECK(snapshots > 2);
    CHECK(interrupted.server.storage.characters.at("Ann").record ==
          straight.server.storage.characters.at("Ann").record);
}

TEST_CASE("a login goes on from any question, and a penalty keeps its time", "[snapshot]") {
    TestServer server;
    TestClient& ann = server.connect("192.0.2.1");
    for (const char* line : {"Ann", "yes", "open sesame", "open sesame", "human", "warrior",
                             "password", "open sesame", "shut sesame", "shut sesame"}) {
        server.wait(1s);
        server.pass_through_snapshot();
        ann.types(line);
    }
    CHECK(server.storage.passwords.at("Ann") == "shut sesame");

    TestClient& guesser = server.connect("192.0.2.2").types({"Ann", "open sesame"});
    TestClient& next = server.connect("192.0.2.2").types({"Ann", "shut sesame"});
    server.wait(999ms);
    server.pass_through_snapshot();
    CHECK_THAT(guesser.saw(), !Catch::Contains("Wrong"));
    server.wait(1ms);
    CHECK_THAT(guesser.saw(), Catch::Contains("Wrong"));
    CHECK_THAT(next.saw(), Catch::Contains("You take over"));
}

TEST_CASE("a frozen game keeps its lines and its time, and then takes up edits", "[snapshot]") {
    TestServer server;
    TestClient& ann = server.log_in_admin("Ann");
    ann.types("restart 2");
    CHECK_THAT(ann.saw(), Catch::Contains("restart in 2 minutes"));
    server.wait(2min);
    REQUIRE(server.asked_to_restart);
    server.game().freeze();
    ann.saw();
    CHECK(ann.types("say once").saw().empty());

    server.edit(R"({"game": {"name": "Later"}})");
    server.pass_through_snapshot();
    server.game().restart_ended("");
    CHECK_THAT(ann.types("status").saw(), Catch::Contains("has restarted") &&
                                              Catch::Contains("once") &&
                                              Catch::Contains("new data is live"));
    CHECK(server.world().content().game.name == "Later");
}

TEST_CASE("a restart works out afresh the sheets that the last program left", "[snapshot]") {
    TestServer server{R"({"npcs": [{"id": "ogre", "level": 1, "flags": ["passive"]}]})"};
    server.log_in("Ann").types("north");
    server.body("the ogre")->sheet.flags = {};
    server.game().freeze();
    server.pass_through_snapshot();
    server.game().restart_ended("");
    CHECK(server.body("the ogre")->is(content::NpcFlag::Passive));
}

TEST_CASE("a snapshot of a later format is refused by name", "[snapshot]") {
    ArchiveWriter archive;
    archive(game::snapshot_format + 1);
    CHECK_THROWS_WITH(game::Snapshot(archive.take()), Catch::Contains("format is 2"));
}

} // namespace

} // namespace ninefold::testing

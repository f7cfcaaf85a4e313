#include "support/test_server.hpp"

#include "ninefold/world/vitals.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::literals;

TEST_CASE("save answers only after the commit, and later lines wait for it", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    ann.saw();
    server.storage_stalled = true;
    ann.types({"save", "north"});
    server.wait(5s);
    CHECK(ann.saw().empty());

    server.storage_stalled = false;
    server.settle();
    CHECK_THAT(ann.saw(), Catch::StartsWith("Saved.") && Contains("Inn Yard"));
}

TEST_CASE("quit takes the body at once, and hangs up only after the commit", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    server.storage_stalled = true;
    ann.types("quit");
    server.wait(5s);
    CHECK(server.body("Ann") == nullptr);
    CHECK(ann.is_connected());

    server.storage_stalled = false;
    server.settle();
    CHECK_FALSE(ann.is_connected());
}

TEST_CASE("while commits fail no one is told Saved, and saving resumes by itself", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    TestClient& bob = server.log_in("Bob");
    server.storage.disk_full = true;
    CHECK_THAT(ann.types({"get key", "save", "north"}).saw(),
               !Contains("Saved.") && Contains("cannot write") && Contains("Inn Yard"));
    CHECK_THAT(bob.types({"north", "quit"}).saw(), Contains("cannot write"));
    server.wait(1min);
    CHECK(bob.is_connected());
    CHECK_THAT(server.log, Contains("cannot save") && Contains("disk full"));

    server.storage.disk_full = false;
    server.wait(2s);
    CHECK_FALSE(bob.is_connected());
    server.crash_and_restart();
    CHECK_THAT(server.log_in("Ann").types("inventory").saw(), Contains("Yard") && Contains("key"));
    CHECK_THAT(server.log_in("Bob").saw(), Contains("Inn Yard"));
}

TEST_CASE("a change is written within a second, with everyone that it touched", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("get key");
    TestClient& bob = server.log_in("Bob");
    server.log_in("Cal");
    server.wait(1s);
    server.storage.commits.clear();

    ann.types("drop key");
    bob.types("get key");
    server.wait(999ms);
    REQUIRE(server.storage.commits.size() == 1);
    const auto& records = server.storage.commits[0].characters;
    CHECK_THAT(records.at("Ann"), !Contains("inn:key"));
    CHECK_THAT(records.at("Bob"), Contains("inn:key"));
    CHECK_FALSE(records.contains("Cal"));
}

TEST_CASE("a gift is saved at both ends, in one commit", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann").types("get key");
    server.log_in("Bob");
    server.wait(1s);
    server.storage.commits.clear();

    ann.types("give key to bob");
    server.wait(1s);
    REQUIRE(server.storage.commits.size() == 1);
    CHECK_THAT(server.storage.commits[0].characters.at("Ann"), !Contains("inn:key"));
    CHECK_THAT(server.storage.commits[0].characters.at("Bob"), Contains("inn:key"));
}

TEST_CASE("changing a character is all that it takes to have it saved", "[saves]") {
    TestServer server;
    server.log_in("Ann");
    server.wait(1min);
    server.body("Ann")->coins = 4321;
    server.wait(1s);
    server.crash_and_restart();
    server.log_in("Ann");
    CHECK(server.body("Ann")->coins == 4321);
}

TEST_CASE("vitals alone wait 30 seconds, and a still world writes nothing", "[saves]") {
    TestServer server;
    server.log_in("Ann");
    server.wait(1min);
    server.storage.commits.clear();

    world::wound(server.world(), *server.body("Ann"), 1, {});
    server.wait(29s);
    CHECK(server.storage.commits.empty());
    server.wait(1s);
    CHECK(server.storage.commits.size() == 1);
    server.wait(1h);
    CHECK(server.storage.commits.size() == 1);
}

TEST_CASE("no crash, whenever it comes, copies an item or reuses its id", "[saves]") {
    TestServer server;
    Random random(GENERATE(1U, 2U, 3U));
    for (int crash = 0; crash < 4; ++crash) {
        const std::array guests{&server.log_in("Ann"), &server.log_in("Bob")};
        std::set<world::Uid> seen;
        for (const auto* items : {&server.body("Ann")->inventory, &server.body("Bob")->inventory,
                                  &server.world().room_of(*server.body("Ann")).items}) {
            for (const world::Item& item : *items) {
                REQUIRE(seen.insert(item.uid).second);
            }
        }
        for (int step = random.between(10, 60); step > 0; --step) {
            server.storage.disk_full = random.fraction() < 0.3;
            server.storage_stalled = random.fraction() < 0.3;
            TestClient& guest = *guests.at(static_cast<std::size_t>(random.between(0, 1)));
            guest.types(random.fraction() < 0.5 ? "get key" : "drop key");
            server.wait(Duration{random.between(0, 900)});
        }
        server.storage.disk_full = false;
        server.crash_and_restart();
    }
}

TEST_CASE("shutting down saves even vitals, and says whether it could", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    server.wait(1s);
    server.body("Ann")->vitals.health = 3;
    server.body("Ann")->vitals.settled = server.world().now;
    server.storage.disk_full = GENERATE(false, true);

    std::optional<bool> saved;
    server.game().shut_down([&](bool worked) { saved = worked; });
    server.settle();
    CHECK(saved == !server.storage.disk_full);
    CHECK_FALSE(ann.is_connected());

    server.crash_and_restart();
    server.log_in("Ann");
    CHECK((server.body("Ann")->vitals.health == 3) == !server.storage.disk_full);
}

TEST_CASE("stopping saves a crowd, though no connection is left to prompt a turn", "[saves]") {
    TestServer server;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        server.log_in(std::string("Zq") + letter).types("north").hangs_up();
    }
    server.restart();
    CHECK_THAT(server.log, Contains("everything is saved"));
    CHECK_THAT(server.log_in("Zqa").saw(), Contains("Inn Yard"));
}

TEST_CASE("a server with no idle turns still saves on time", "[saves]") {
    TestServer server;
    server.log_in("Ann");
    server.wait(1min);
    const auto commits_after = [&](Duration time) {
        server.game().advance(server.world().now + time);
        server.game().settle(Load::busy);
        return server.storage.do_one_job();
    };
    server.body("Ann")->coins = 4321;

    CHECK_FALSE(commits_after(0ms));
    CHECK_FALSE(commits_after(499ms));
    CHECK(commits_after(1ms));
    CHECK_THAT(server.storage.characters.at("Ann").record, Contains(R"("coins":4321)"));
}

TEST_CASE("a batch that takes many turns is still of one instant, however busy", "[saves]") {
    TestServer server;
    std::vector<std::string> names;
    std::vector<TestClient*> guests;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        guests.push_back(&server.log_in(names.emplace_back(std::string("Zq") + letter)));
    }
    guests.front()->types("get key");
    server.wait(1min);
    const auto holders = [&] {
        return std::ranges::count_if(server.storage.characters, [](const auto& saved) {
            return saved.second.record.find("inn:key") != std::string::npos;
        });
    };

    // Every turn changes everyone, or only the two that the key passes between.
    const bool everyone = GENERATE(false, true);
    const std::size_t commits = server.storage.commits.size();
    for (const std::string& name : names) {
        ++server.body(name)->coins;
    }
    server.game().settle();
    server.game().advance(server.world().now + 500ms);
    server.settle();
    REQUIRE(server.storage.commits.size() == commits);
    for (std::size_t giver = 0; giver + 1 < guests.size(); ++giver) {
        for (std::size_t other = 0; everyone && other < names.size(); ++other) {
            ++server.body(names[other])->coins;
        }
        CHECK_THAT(guests[giver]->types("give key " + names[giver + 1]).saw(),
                   Contains("You give"));
        CHECK(holders() == 1);
    }
    REQUIRE(server.storage.commits.size() == commits + 1);
    CHECK(server.storage.commits.back().characters.size() == names.size());
}

TEST_CASE("a command that only reads does not fetch its player to be changed", "[saves]") {
    TestServer server;
    TestClient& ann = server.log_in("Ann");
    const world::Character& body = *server.body("Ann");
    server.wait(1min);
    const std::uint32_t edits = body.edits;
    ann.types({"look", "score", "inventory", "equipment", "say hello", "!"});
    CHECK(body.edits == edits);
    ann.types("get key");
    CHECK(body.edits > edits);
}

TEST_CASE("a batch waits for changes that one turn had no time to examine", "[saves]") {
    TestServer server;
    server.log_in("Ann");
    server.log_in("Bob");
    server.wait(1min);
    const std::size_t commits = server.storage.commits.size();
    ++server.body("Ann")->coins;
    server.game().settle();
    server.game().advance(server.world().now + 1s);

    server.body("Bob")->coins = 4321;
    for (int touches = 0; touches < 1000; ++touches) {
        server.world().changes.checkpoint(server.world());
        ++server.body("Ann")->coins;
    }
    server.wait(1ms);
    REQUIRE(server.storage.commits.size() == commits + 1);
    CHECK_THAT(server.storage.commits.back().characters.at("Bob"), Contains(R"("coins":4321,)"));
}

TEST_CASE("a turn spends nothing on a player whom it did not touch", "[saves]") {
    TestServer server;
    server.log_in("Ann").types("quit");
    server.log_in("Ann");
    server.log_in("Bob");
    server.settle();
    world::World& world = server.world();
    world.changes.checkpoint(world);
    CHECK(world.changes.take_players().empty());
}

} // namespace ninefold::testing

#include "support/inn.hpp"

#include "ninefold/world/vitals.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace ninefold::testing {

using Catch::Contains;
using namespace std::literals;

TEST_CASE("save answers only after the commit, and later lines wait for it", "[saves]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    ann.saw();
    inn.storage_stalled = true;
    ann.types({"save", "north"});
    inn.wait(5s);
    CHECK(ann.saw().empty());

    inn.storage_stalled = false;
    inn.settle();
    CHECK_THAT(ann.saw(), Catch::StartsWith("Saved.") && Contains("Inn Yard"));
}

TEST_CASE("quit takes the body at once, and hangs up only after the commit", "[saves]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    inn.storage_stalled = true;
    ann.types("quit");
    inn.wait(5s);
    CHECK(inn.body("Ann") == nullptr);
    CHECK(ann.is_connected());

    inn.storage_stalled = false;
    inn.settle();
    CHECK_FALSE(ann.is_connected());
}

TEST_CASE("while commits fail no one is told Saved, and saving resumes by itself", "[saves]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    Guest& bob = inn.log_in("Bob");
    inn.storage.disk_full = true;
    CHECK_THAT(ann.types({"get key", "save", "north"}).saw(),
               !Contains("Saved.") && Contains("cannot write") && Contains("Inn Yard"));
    CHECK_THAT(bob.types({"north", "quit"}).saw(), Contains("cannot write"));
    inn.wait(1min);
    CHECK(bob.is_connected());
    CHECK_THAT(inn.log, Contains("cannot save") && Contains("disk full"));

    inn.storage.disk_full = false;
    inn.wait(2s);
    CHECK_FALSE(bob.is_connected());
    inn.crash_and_restart();
    CHECK_THAT(inn.log_in("Ann").types("inventory").saw(), Contains("Yard") && Contains("key"));
    CHECK_THAT(inn.log_in("Bob").saw(), Contains("Inn Yard"));
}

TEST_CASE("a change is written within a second, with everyone that it touched", "[saves]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann").types("get key");
    Guest& bob = inn.log_in("Bob");
    inn.log_in("Cal");
    inn.wait(1s);
    inn.storage.commits.clear();

    ann.types("drop key");
    bob.types("get key");
    inn.wait(999ms);
    REQUIRE(inn.storage.commits.size() == 1);
    const auto& records = inn.storage.commits[0].characters;
    CHECK_THAT(records.at("Ann"), !Contains("inn:key"));
    CHECK_THAT(records.at("Bob"), Contains("inn:key"));
    CHECK_FALSE(records.contains("Cal"));
}

TEST_CASE("vitals alone wait 30 seconds, and a still world writes nothing", "[saves]") {
    Inn inn;
    inn.log_in("Ann");
    inn.wait(1min);
    inn.storage.commits.clear();

    world::wound(inn.world(), *inn.body("Ann"), 1, {});
    inn.wait(29s);
    CHECK(inn.storage.commits.empty());
    inn.wait(1s);
    CHECK(inn.storage.commits.size() == 1);
    inn.wait(1h);
    CHECK(inn.storage.commits.size() == 1);
}

TEST_CASE("no crash, whenever it comes, copies an item or reuses its id", "[saves]") {
    Inn inn;
    Random random(GENERATE(1U, 2U, 3U));
    for (int crash = 0; crash < 4; ++crash) {
        const std::array guests{&inn.log_in("Ann"), &inn.log_in("Bob")};
        std::set<world::Uid> seen;
        for (const auto* items : {&inn.body("Ann")->inventory, &inn.body("Bob")->inventory,
                                  &inn.world().room_of(*inn.body("Ann")).items}) {
            for (const world::Item& item : *items) {
                REQUIRE(seen.insert(item.uid).second);
            }
        }
        for (int step = random.between(10, 60); step > 0; --step) {
            inn.storage.disk_full = random.fraction() < 0.3;
            inn.storage_stalled = random.fraction() < 0.3;
            Guest& guest = *guests.at(static_cast<std::size_t>(random.between(0, 1)));
            guest.types(random.fraction() < 0.5 ? "get key" : "drop key");
            inn.wait(Duration{random.between(0, 900)});
        }
        inn.storage.disk_full = false;
        inn.crash_and_restart();
    }
}

TEST_CASE("shutting down saves even vitals, and says whether it could", "[saves]") {
    Inn inn;
    Guest& ann = inn.log_in("Ann");
    inn.wait(1s);
    inn.body("Ann")->vitals.health = 3;
    inn.body("Ann")->vitals.settled = inn.world().now;
    inn.storage.disk_full = GENERATE(false, true);

    std::optional<bool> saved;
    inn.game().shut_down([&](bool worked) { saved = worked; });
    inn.settle();
    CHECK(saved == !inn.storage.disk_full);
    CHECK_FALSE(ann.is_connected());

    inn.crash_and_restart();
    inn.log_in("Ann");
    CHECK((inn.body("Ann")->vitals.health == 3) == !inn.storage.disk_full);
}

TEST_CASE("stopping saves a crowd, though no connection is left to prompt a turn", "[saves]") {
    Inn inn;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        inn.log_in(std::string("Zq") + letter).types("north").hangs_up();
    }
    inn.restart();
    CHECK_THAT(inn.log, Contains("everything is saved"));
    CHECK_THAT(inn.log_in("Zqa").saw(), Contains("Inn Yard"));
}

TEST_CASE("a server with no idle turns still saves on time", "[saves]") {
    Inn inn;
    inn.log_in("Ann");
    inn.wait(1min);
    const auto commits_after = [&](Duration time) {
        inn.game().advance(inn.world().now + time);
        inn.game().settle(Load::busy);
        return inn.storage.do_one_job();
    };
    inn.body("Ann")->coins = 4321;
    inn.world().mark_changed(*inn.body("Ann"));
    CHECK_FALSE(commits_after(0ms));
    CHECK_FALSE(commits_after(499ms));
    CHECK(commits_after(1ms));
    CHECK_THAT(inn.storage.characters.at("Ann").record, Contains(R"("coins":4321)"));
}

TEST_CASE("a batch that takes many turns is still of one instant, however busy", "[saves]") {
    Inn inn;
    std::vector<std::string> names;
    std::vector<Guest*> guests;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        guests.push_back(&inn.log_in(names.emplace_back(std::string("Zq") + letter)));
    }
    guests.front()->types("get key");
    inn.wait(1min);
    const auto holders = [&] {
        return std::ranges::count_if(inn.storage.characters, [](const auto& saved) {
            return saved.second.record.find("inn:key") != std::string::npos;
        });
    };

    // Every turn changes everyone, or only the two that the key passes between.
    const bool everyone = GENERATE(false, true);
    const std::size_t commits = inn.storage.commits.size();
    for (const std::string& name : names) {
        inn.world().mark_changed(*inn.body(name));
    }
    inn.game().settle();
    inn.game().advance(inn.world().now + 500ms);
    inn.settle();
    REQUIRE(inn.storage.commits.size() == commits);
    for (std::size_t giver = 0; giver + 1 < guests.size(); ++giver) {
        for (std::size_t other = 0; everyone && other < names.size(); ++other) {
            inn.world().mark_changed(*inn.body(names[other]));
        }
        CHECK_THAT(guests[giver]->types("give key " + names[giver + 1]).saw(),
                   Contains("You give"));
        CHECK(holders() == 1);
    }
    REQUIRE(inn.storage.commits.size() == commits + 1);
    CHECK(inn.storage.commits.back().characters.size() == names.size());
}

} // namespace ninefold::testing

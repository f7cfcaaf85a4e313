#include "support/harness.hpp"

#include "ninefold/store/database.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using store::Database;

TEST_CASE("the database keeps rights and bans for characters that exist", "[admin]") {
    const ScratchFolder state;
    Database server(state.path(), Database::IfMissing::create);
    server.create("Ann", "hash", "{}");
    server.was_written_elsewhere();
    CHECK(server.ban({"aNN", "it's '; --"}));
    CHECK_FALSE(server.ban({"Bob", ""}));
    CHECK(server.bans() == accounts::Bans{{"Ann", "it's '; --"}});
    CHECK(server.unban("ann"));
    CHECK_FALSE(server.unban("ann"));
    CHECK_FALSE(server.was_written_elsewhere());

    Database tool(state.path(), Database::IfMissing::fail);
    tool.set_role("ann", "admin");
    CHECK(server.was_written_elsewhere());
    CHECK(server.roles() == accounts::Roles{{"Ann", "admin"}});
    CHECK(tool.set_role("ann", "") == "Ann");
    CHECK(server.roles().empty());
}

TEST_CASE("the database finds the races and classes in use, past a broken record", "[admin]") {
    const ScratchFolder state;
    Database database(state.path(), Database::IfMissing::create);
    database.create("Ann", "hash", R"({"race": "elf", "class": "monk"})");
    database.create("Bob", "hash", R"({"race": "elf", "class": "monk"})");
    database.create("Cat", "hash", R"({"race": )");
    const auto races_and_classes = database.races_and_classes();
    REQUIRE(races_and_classes.size() == 1);
    CHECK(races_and_classes[0].race == "elf");
    CHECK(races_and_classes[0].character_class == "monk");
}

TEST_CASE("the database numbers, dates and bounds reports", "[admin]") {
    const ScratchFolder state;
    Database database(state.path(), Database::IfMissing::create);
    const accounts::Report report{.kind = "bug", .name = "Ann", .room = "a:b", .words = "it's"};
    CHECK(database.add_report(report, 2));
    CHECK(database.add_report(report, 2));
    CHECK_FALSE(database.add_report(report, 2));
    CHECK(database.clear_reports(2) == 1);
    CHECK(database.add_report(report, 2));
    const accounts::Report last = database.reports().back();
    CHECK(last.number == 3);
    CHECK(last.words == "it's");
    CHECK_THAT(last.filed, Catch::Matches(R"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)"));
    CHECK(database.clear_reports(std::nullopt) == 2);
}

} // namespace ninefold::testing

#include "store/store_support.hpp"

#include "ninefold/store/migrations.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {

using Catch::Contains;
using store::Database;

TEST_CASE("the first to create a name keeps it, whatever its case", "[store]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    CHECK_FALSE(store.exists("Ann"));
    CHECK(store.create("Ann", "first password", "first"));
    CHECK_FALSE(store.create("ANN", "second password", "second"));

    CHECK(store.exists("Ann"));
    CHECK(store.load("Ann").record == "first");
    CHECK(store.accepts("Ann", "first password"));
    CHECK_FALSE(store.accepts("Ann", "second password"));
    CHECK_FALSE(store.accepts("Bob", "first password"));
}

TEST_CASE("what was committed is there for the next server", "[store]") {
    const ScratchFolder folder;
    {
        WaitingStore store(folder.path() / "new");
        REQUIRE(store.commits({{{"Ann", "'); DROP TABLE characters"}}, {{7, "a"}, {8, "b"}}, 9}));
        REQUIRE(store.commits({{}, {{7, std::nullopt}}, 12}));
    }
    WaitingStore store(folder.path() / "new");
    const accounts::SavedWorld world = store.load_world();
    CHECK(world.next_item_id == 12);
    CHECK(world.corpses == std::map<std::uint64_t, std::string>{{8, "b"}});
    CHECK(store.load("Ann").record == "'); DROP TABLE characters");
}

TEST_CASE("a commit that fails part way writes nothing, and the next one works", "[store]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    REQUIRE(store.commits({{{"Ann", "before"}}}));
    const accounts::Batch batch{{{"Ann", "after"}}, {{1, "corpse"}}};

    tamper(folder, "CREATE TRIGGER fault BEFORE INSERT ON corpses "
                   "BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    CHECK_FALSE(store.commits(batch));
    CHECK(store.load("Ann").record == "before");

    tamper(folder, "DROP TRIGGER fault");
    CHECK(store.commits(batch));
    CHECK(store.load("Ann").record == "after");
}

TEST_CASE("a second server is refused the folder, but a grant is not", "[store]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    REQUIRE(store.commits({{{"Ann", "record"}}}));
    CHECK_THROWS_WITH(WaitingStore(folder.path()), Contains("another server"));
    CHECK_FALSE(store.load("Ann").role == "admin");

    Database other(folder.path(), Database::IfMissing::fail);
    CHECK(other.set_role("aNN", "admin") == "Ann");
    CHECK(other.set_role("Bob", "admin") == std::nullopt);
    CHECK(store.load("Ann").role == "admin");
}

TEST_CASE("a ban comes with the account", "[store]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    REQUIRE(store.commits({{{"Ann", "record"}}}));
    CHECK(store.load("Ann").ban == std::nullopt);
    tamper(folder, "INSERT INTO bans (name, reason) VALUES ('ann', 'spam')");
    CHECK(store.load("Ann").ban == "spam");
}

TEST_CASE("a database that this version cannot read is refused, and left as it is", "[store]") {
    const ScratchFolder folder;
    const auto file = folder.path() / "ninefold.db";
    std::string cause;
    SECTION("a newer format") {
        const std::string newer = std::to_string(store::newest_format() + 1);
        tamper(folder, "PRAGMA user_version = " + newer);
        cause = "format version is " + newer;
    }
    SECTION("another program's") {
        tamper(folder, "CREATE TABLE recipes (name)");
        cause = "not a Ninefold database";
    }
    SECTION("not a database") {
        std::ofstream(file) << std::string(200, 'x');
        cause = "not a database";
    }
    const auto written = std::filesystem::last_write_time(file);
    CHECK_THROWS_WITH(WaitingStore(folder.path()), Contains(cause) && Contains(file.string()));
    CHECK((std::filesystem::last_write_time(file) == written));
}

} // namespace ninefold::testing

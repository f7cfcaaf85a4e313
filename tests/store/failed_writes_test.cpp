#include "store/store_support.hpp"

#include <catch2/catch.hpp>

#include <csignal>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using store::Database;

/// While this lasts, no file can grow past the size, as on a disk that is nearly full.
class NearlyFullDisk {
public:
    explicit NearlyFullDisk(rlim_t bytes) : limit_(RLIMIT_FSIZE, bytes) {}
    ~NearlyFullDisk() { std::signal(SIGXFSZ, old_handler_); }

private:
    void (*old_handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
    ResourceLimit limit_;
};

accounts::Batch batch_of(const std::string& name, int letter) {
    return {{{name, std::string(20'000, static_cast<char>('a' + letter % 26))}}};
}

} // namespace

TEST_CASE("no write succeeds once any of the files has gone", "[store][damage]") {
    const ScratchFolder folder;
    const auto state = folder.path() / "state";
    std::filesystem::create_directory(state);
    Database database(state, Database::IfMissing::create);
    REQUIRE(database.create("Ann", "hash", "before"));

    const auto gone = folder.path() / GENERATE(as<std::string>(), "state", "state/ninefold.db",
                                               "state/ninefold.db-wal", "state/ninefold.db-shm");
    const auto aside = folder.path() / "aside";
    const bool replaced = GENERATE(false, true);
    CAPTURE(gone, replaced);
    std::filesystem::rename(gone, aside);
    if (replaced) {
        std::filesystem::copy(aside, gone);
    }
    const auto cause = Contains("deleted, moved or replaced");
    CHECK_THROWS_WITH(database.commit({{{"Ann", "after"}}}), cause);
    CHECK_THROWS_WITH(database.create("Bob", "hash", "{}"), cause);
    CHECK_THROWS_WITH(database.set_password_hash("Ann", "other"), cause);
    CHECK_THROWS_WITH(database.ban({"Ann", "spam"}), cause);
    CHECK_THROWS_WITH(database.add_report({.name = "Ann"}, 1), cause);

    std::filesystem::remove_all(gone);
    std::filesystem::rename(aside, gone);
    database.commit({{{"Ann", "back"}}});
    CHECK(database.load("Ann").record == "back");
    CHECK_FALSE(database.is_taken("Bob"));
    CHECK(database.bans() == accounts::Bans{});
}

TEST_CASE("a rescued copy never replaces a backup that took the folder's place",
          "[store][damage]") {
    const ScratchFolder folder;
    const auto state = folder.path() / "state";
    {
        WaitingStore store(state);
        REQUIRE(store.commits({{{"Ann", "monday"}}}));
        Database(state, Database::IfMissing::fail).copy_to(folder.path() / "backup");
        std::filesystem::remove_all(state);
        std::filesystem::rename(folder.path() / "backup", state);
        CHECK_FALSE(store.commits({{{"Ann", "tuesday"}}}));
    }
    CHECK(WaitingStore(state).load("Ann").record == "monday");
    std::filesystem::rename(state / "ninefold-rescued-1.db", folder.path() / "ninefold.db");
    CHECK(WaitingStore(folder.path()).load("Ann").record == "tuesday");
}

TEST_CASE("no save succeeds once the database is cut short", "[store][damage]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    REQUIRE(store.commits(batch_of("Ann", 0)));
    std::filesystem::resize_file(folder.path() / "ninefold.db", GENERATE(0U, 8192U));
    CHECK_THAT(store.failure_to_commit(batch_of("Ann", 1)).reason, Contains("cut short"));
    CHECK_FALSE(store.commits(batch_of("Ann", 1)));
}

TEST_CASE("another program may vacuum the database under a server", "[store]") {
    const ScratchFolder folder;
    const auto file = folder.path() / "ninefold.db";
    WaitingStore store(folder.path());
    REQUIRE(store.commits(batch_of("Ann", 0)));
    REQUIRE(store.commits({{{"Ann", "short"}}}));
    const std::uintmax_t before = std::filesystem::file_size(file);
    tamper(folder, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    REQUIRE(std::filesystem::file_size(file) < before);
    CHECK(store.commits(batch_of("Ann", 1)));
}

TEST_CASE("a log that fills the disk is emptied, and no save fails", "[store][damage]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    int saved = 0;
    {
        // Forty batches write about five times this much to the log.
        const NearlyFullDisk disk(200'000);
        while (saved < 40 && store.commits(batch_of("Ann", saved))) {
            ++saved;
        }
    }
    CHECK(saved == 40);
    CHECK((store.load("Ann").record == batch_of("Ann", 39).characters.at("Ann")));
}

TEST_CASE("when the database cannot grow, saves that need no more room go on", "[store][damage]") {
    const ScratchFolder folder;
    WaitingStore store(folder.path());
    int characters = 0;
    int saved = 0;
    {
        const NearlyFullDisk disk(200'000);
        while (characters < 20 && store.commits(batch_of(std::to_string(characters), 0))) {
            ++characters;
        }
        while (saved < 40 && store.commits(batch_of("0", saved))) {
            ++saved;
        }
    }
    CHECK(characters > 0);
    CHECK(characters < 10);
    CHECK(saved == 40);
    CHECK(store.commits(batch_of(std::to_string(characters), 0)));
}

} // namespace ninefold::testing

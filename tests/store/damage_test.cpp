#include "store/store_support.hpp"

#include <catch2/catch.hpp>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using store::Database;

constexpr std::size_t page_bytes = 4096;

/// Saves enough for every kind of page: tables and indexes two levels deep, and a long record.
void save_a_game(const std::filesystem::path& folder) {
    accounts::Batch batch;
    for (int number = 0; number < 300; ++number) {
        batch.characters["Character" + std::to_string(number)] = "{}";
    }
    batch.characters["Ann"] = '"' + std::string(3 * page_bytes, 'a') + '"';
    Database(folder, Database::IfMissing::create).commit(batch);
}

void check_refused_untouched(const ScratchFolder& folder, const std::string& cause) {
    const auto file = folder.path() / "ninefold.db";
    const std::string before = bytes_of(file);
    CHECK_THROWS_WITH(WaitingStore(folder.path()),
                      Contains(file.string()) && Contains(cause) && Contains("backup"));
    CHECK_THROWS_WITH(Database(folder.path(), Database::IfMissing::fail), Contains(cause));
    CHECK((bytes_of(file) == before));
}

} // namespace

TEST_CASE("a database that was cut short is refused, at any length", "[store][damage]") {
    const ScratchFolder folder;
    save_a_game(folder.path());
    const auto file = folder.path() / "ninefold.db";
    const std::uintmax_t whole = std::filesystem::file_size(file);
    const std::uintmax_t length = GENERATE_COPY(
        values<std::uintmax_t>({0, 1, 99, 100, page_bytes, whole / 2, whole - page_bytes}));
    CAPTURE(length);
    std::filesystem::resize_file(file, length);
    check_refused_untouched(folder, "damaged");
}

TEST_CASE("a database with any one page wiped is refused", "[store][damage]") {
    const ScratchFolder sound;
    save_a_game(sound.path());
    const std::string bytes = bytes_of(sound.path() / "ninefold.db");
    REQUIRE(bytes.size() > 15 * page_bytes);
    const char filler = GENERATE('\0', '\xa5');
    for (std::size_t start = 0; start < bytes.size(); start += page_bytes) {
        CAPTURE(start / page_bytes, int{filler});
        const ScratchFolder folder;
        std::ofstream(folder.path() / "ninefold.db")
            << std::string(bytes).replace(start, page_bytes, page_bytes, filler);
        check_refused_untouched(folder, "damaged");
    }
}

TEST_CASE("a database that has lost a table or its counter is refused", "[store][damage]") {
    const ScratchFolder folder;
    save_a_game(folder.path());
    SECTION("a table") {
        tamper(folder, "DROP TABLE passwords");
        check_refused_untouched(folder, "the table passwords is missing");
    }
    SECTION("the counter") {
        tamper(folder, "DELETE FROM counters");
        check_refused_untouched(folder, "next_item_id is missing");
    }
}

TEST_CASE("the log that a crash left is kept when its database is refused", "[store][damage]") {
    const ScratchFolder running;
    const ScratchFolder crashed;
    save_a_game(running.path());
    Database database(running.path(), Database::IfMissing::fail);
    database.commit({{{"Bob", "{}"}}});
    std::filesystem::copy(running.path(), crashed.path());

    const auto file = crashed.path() / "ninefold.db";
    SECTION("emptied") {
        std::filesystem::resize_file(file, 0);
    }
    SECTION("cut short") {
        std::filesystem::resize_file(file, 2 * page_bytes);
    }
    SECTION("deleted") {
        std::filesystem::remove(file);
    }
    CHECK_THROWS_WITH(WaitingStore(crashed.path()), Contains("backup"));
    CHECK((bytes_of(crashed.path() / "ninefold.db-wal") ==
           bytes_of(running.path() / "ninefold.db-wal")));
}

} // namespace ninefold::testing

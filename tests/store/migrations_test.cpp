#include "store/store_support.hpp"

#include "ninefold/store/migrations.hpp"

#include <catch2/catch.hpp>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace ninefold::testing {
namespace {

using Catch::Contains;
using store::Database;

constexpr const char* old_copy = "ninefold-format-1.db";

void write_format_1(const ScratchFolder& folder) {
    tamper(folder, bytes_of(checkout_path("tests/app/fair/state-1.sql")));
}

/// What a database file holds, read without any of the code under test.
struct Contents {
    explicit Contents(const std::filesystem::path& file) {
        SQLite::Database sql(file.string(), SQLite::OPEN_READWRITE);
        REQUIRE(sql.execAndGet("PRAGMA integrity_check").getString() == "ok");
        format = sql.execAndGet("PRAGMA user_version").getInt();
        has_reports = sql.tableExists("reports");
        for (const std::string table :
             {"name, record FROM characters", "name, hash FROM passwords", "name FROM admins",
              "name, reason FROM bans", "id, record FROM corpses", "name, value FROM counters"}) {
            for (SQLite::Statement row(sql, "SELECT " + table); row.executeStep();) {
                rows.insert(table + ' ' + row.getColumn(0).getString() + ' ' +
                            row.getColumn(row.getColumnCount() - 1).getString());
            }
        }
    }

    int format = 0;
    bool has_reports = false;
    std::set<std::string> rows;
};

int steps_before_kill = 0;

int count_step(void* /*context*/) {
    return steps_before_kill-- == 0 ? std::raise(SIGKILL) : 0;
}

/// A step is the start of an SQL statement, or a few dozen of SQLite's instructions within one.
int count_steps_of(sqlite3* connection, char** /*error*/, const void* /*api*/) {
    sqlite3_progress_handler(connection, 40, &count_step, nullptr);
    return sqlite3_trace_v2(
        connection, SQLITE_TRACE_STMT,
        [](unsigned, void* context, void*, void*) { return count_step(context); }, nullptr);
}

/// Opens the folder as a server does, in a process that gets SIGKILL after so many steps.
/// Gives false if it finished first.
bool is_killed_while_opening(const ScratchFolder& folder, int steps) {
    const pid_t child = ::fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        steps_before_kill = steps;
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(&count_steps_of));
        try {
            KeptLog log;
            Database(folder.path(), Database::IfMissing::create).upgrade(log);
        } catch (const std::exception&) {
            ::_exit(1);
        }
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    REQUIRE((status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)));
    return status != 0;
}

} // namespace

TEST_CASE("saves of format 1 are copied, and then upgraded once", "[store][migrations]") {
    const ScratchFolder folder;
    write_format_1(folder);
    const Contents before(folder.path() / "ninefold.db");
    {
        WaitingStore store(folder.path());
        CHECK_THAT(store.log.text, Contains("from format 1") && Contains(old_copy));
        CHECK(store.accepts("Bob", "bob password"));
    }
    const Contents after(folder.path() / "ninefold.db");
    CHECK(after.format == store::newest_format());
    CHECK(after.has_reports);
    CHECK(after.rows == before.rows);

    const Contents copy(folder.path() / old_copy);
    CHECK(copy.format == 1);
    CHECK_FALSE(copy.has_reports);
    CHECK(copy.rows == before.rows);
    using std::filesystem::perms;
    CHECK(std::filesystem::status(folder.path() / old_copy).permissions() ==
          (perms::owner_read | perms::owner_write));

    CHECK(WaitingStore(folder.path()).log.text == "");
}

TEST_CASE("a new game starts in the newest format, with no copy", "[store][migrations]") {
    const ScratchFolder folder;
    CHECK(WaitingStore(folder.path()).log.text == "");
    CHECK(Contents(folder.path() / "ninefold.db").format == store::newest_format());
    CHECK_FALSE(std::filesystem::exists(folder.path() / old_copy));
}

TEST_CASE("reports that a file of format 1 already has are kept", "[store][migrations]") {
    const ScratchFolder folder;
    write_format_1(folder);
    tamper(folder, "CREATE TABLE reports (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,"
                   " name TEXT NOT NULL, room TEXT NOT NULL, text TEXT NOT NULL,"
                   " filed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);"
                   "INSERT INTO reports VALUES (7, 'bug', 'Bob', 'a:b', 'stuck', '2031-05-17')");
    KeptLog log;
    Database database(folder.path(), Database::IfMissing::fail);
    database.upgrade(log);
    REQUIRE(database.add_report({.kind = "idea", .name = "Ann"}, 1));
    const auto reports = database.reports();
    REQUIRE(reports.size() == 2);
    CHECK(reports[0].words == "stuck");
    CHECK(reports[1].number == 8);
}

TEST_CASE("a kill at any step of an upgrade loses nothing", "[store][migrations]") {
    int kills_during_copy = 0;
    int kills_after_copy = 0;
    for (int steps = 0;; ++steps) {
        CAPTURE(steps);
        const ScratchFolder folder;
        write_format_1(folder);
        const Contents before(folder.path() / "ninefold.db");
        if (!is_killed_while_opening(folder, steps)) {
            break;
        }
        kills_during_copy += std::filesystem::exists(folder.path() / old_copy += ".part");
        kills_after_copy += std::filesystem::exists(folder.path() / old_copy);

        // Looking at a clone leaves the recovery from the crash to the next server.
        const ScratchFolder clone;
        std::filesystem::copy(folder.path(), clone.path());
        const Contents killed(clone.path() / "ninefold.db");
        CHECK(killed.has_reports == (killed.format >= 2));

        CHECK(WaitingStore(folder.path()).exists("Ann"));
        const Contents after(folder.path() / "ninefold.db");
        CHECK(after.format == store::newest_format());
        CHECK(after.rows == before.rows);
        const Contents copy(folder.path() / old_copy);
        CHECK(copy.format == 1);
        CHECK(copy.rows == before.rows);
    }
    CHECK(kills_during_copy > 0);
    CHECK(kills_after_copy >= 4); // BEGIN, CREATE TABLE, the new version number and COMMIT.
}

TEST_CASE("a kill while a new game is made leaves a folder that starts", "[store][migrations]") {
    int steps = 0;
    for (bool killed = true; killed; ++steps) {
        CAPTURE(steps);
        const ScratchFolder folder;
        killed = is_killed_while_opening(folder, steps);
        CHECK(WaitingStore(folder.path()).load_world().next_item_id == 1);
    }
    CHECK(steps > 10);
}

TEST_CASE("an upgrade that fails names the cause and changes nothing", "[store][migrations]") {
    const ScratchFolder folder;
    write_format_1(folder);
    const Contents before(folder.path() / "ninefold.db");
    std::string cause;
    SECTION("the copy cannot be written") {
        std::filesystem::create_directory(folder.path() / old_copy);
        cause = "cannot write " + (folder.path() / old_copy).string();
    }
    SECTION("a migration fails") {
        tamper(folder, "CREATE INDEX reports ON bans (reason)");
        cause = "format 1 to 2 was undone: there is already an index named reports";
    }
    CHECK_THROWS_WITH(WaitingStore(folder.path()), Contains("cannot upgrade") && Contains(cause));
    const Contents after(folder.path() / "ninefold.db");
    CHECK(after.format == 1);
    CHECK(after.rows == before.rows);
}

TEST_CASE("nothing upgrades the saves under an older server", "[store][migrations]") {
    const ScratchFolder folder;
    const ScratchFolder shelf;
    write_format_1(folder);
    const store::FolderLock older_server(folder.path());

    CHECK_THROWS_WITH(WaitingStore(folder.path()), Contains("another server"));
    {
        Database tool(folder.path(), Database::IfMissing::fail);
        CHECK(tool.set_role("bob", "admin") == "Bob");
        CHECK(tool.set_role("ann", "") == "Ann");
        tool.copy_to(shelf.path() / "backup");
    }
    for (const auto& state : {folder.path(), shelf.path() / "backup"}) {
        const Contents contents(state / "ninefold.db");
        CHECK(contents.format == 1);
        CHECK_FALSE(contents.has_reports);
        CHECK(contents.rows.contains("name FROM admins Bob Bob"));
        CHECK_FALSE(std::filesystem::exists(state / old_copy));
    }
}

} // namespace ninefold::testing

#include "ninefold/store/migrations.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <array>
#include <stdexcept>

namespace ninefold::store {
namespace {

/// To change the tables, add an entry at the end. A new game runs them all, so never edit one that
/// has been released.
constexpr std::array migrations{
    // Format 1 holds accounts, and the part of the world that is saved.
    R"sql(
    CREATE TABLE characters (name TEXT PRIMARY KEY COLLATE NOCASE, record TEXT NOT NULL);
    CREATE TABLE passwords  (name TEXT PRIMARY KEY COLLATE NOCASE, hash TEXT NOT NULL);
    CREATE TABLE admins     (name TEXT PRIMARY KEY COLLATE NOCASE);
    CREATE TABLE bans       (name TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL DEFAULT '');
    CREATE TABLE corpses    (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE counters   (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    INSERT INTO counters VALUES ('next_item_id', 1);
    )sql",

    // Format 2 adds players' reports. Some files of format 1 have this table already.
    R"sql(
    CREATE TABLE IF NOT EXISTS reports (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, name TEXT NOT NULL,
        room TEXT NOT NULL, text TEXT NOT NULL, filed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
    )sql",
    // Format 3 adds the variables that triggers share.
    R"sql(
        CREATE TABLE variables (
            name TEXT NOT NULL, place TEXT NOT NULL, value INTEGER NOT NULL,
            PRIMARY KEY (name, place));
    )sql",
    // Format 4 adds the rankings of rematches.
    "CREATE TABLE rankings (npc TEXT PRIMARY KEY, record TEXT NOT NULL);",

    // Format 5 adds roles, bans that end, the audit log, what lies on the ground, and the post.
    R"sql(
        ALTER TABLE admins ADD COLUMN role TEXT NOT NULL DEFAULT 'admin';
        ALTER TABLE bans ADD COLUMN until INTEGER NOT NULL DEFAULT 0;
        CREATE TABLE audit (
            id INTEGER PRIMARY KEY, date INTEGER NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL,
            room TEXT NOT NULL, line TEXT NOT NULL);
        CREATE TABLE floors    (name TEXT PRIMARY KEY, record TEXT NOT NULL);
        CREATE TABLE mailboxes (name TEXT PRIMARY KEY, record TEXT NOT NULL);
        CREATE TABLE admission (name TEXT PRIMARY KEY, record TEXT NOT NULL);
    )sql",
};

} // namespace

int newest_format() {
    return static_cast<int>(migrations.size());
}

int format_of(SQLite::Database& sql) {
    return sql.execAndGet("PRAGMA user_version").getInt();
}

void migrate(SQLite::Database& sql, int format) {
    for (int reached = format_of(sql); reached < format; ++reached) {
        try {
            SQLite::Transaction transaction(sql, SQLite::TransactionBehavior::IMMEDIATE);
            sql.exec(migrations.at(static_cast<std::size_t>(reached)));
            sql.exec(fmt::format("PRAGMA user_version = {}", reached + 1));
            transaction.commit();
        } catch (const SQLite::Exception& error) {
            throw std::runtime_error(fmt::format("the step from format {} to {} was undone: {}",
                                                 reached, reached + 1, error.what()));
        }
    }
}

} // namespace ninefold::store

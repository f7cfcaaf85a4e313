#include "ninefold/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include <stdexcept>

namespace ninefold::store {
namespace {

constexpr int busy_timeout_ms = 2000;

constexpr const char* tables = R"sql(
    CREATE TABLE characters (name TEXT PRIMARY KEY COLLATE NOCASE, record TEXT NOT NULL);
    CREATE TABLE passwords  (name TEXT PRIMARY KEY COLLATE NOCASE, hash TEXT NOT NULL);
    CREATE TABLE admins     (name TEXT PRIMARY KEY COLLATE NOCASE);
    CREATE TABLE bans       (name TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL DEFAULT '');
    CREATE TABLE corpses    (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE counters   (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    INSERT INTO counters VALUES ('next_item_id', 1);
)sql";

/// Runs a statement that is used again and again, and gives the number of rows changed.
template <class... Values>
int rerun(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    SQLite::bind(statement, values...);
    return statement.exec();
}

template <class... Values>
int run(SQLite::Database& sql, const char* text, const Values&... values) {
    SQLite::Statement statement(sql, text);
    return rerun(statement, values...);
}

std::optional<std::string> look_up(SQLite::Database& sql, const char* text,
                                   const std::string& name) {
    SQLite::Statement query(sql, text);
    query.bind(1, name);
    return query.executeStep() ? std::optional{query.getColumn(0).getString()} : std::nullopt;
}

} // namespace

Database::Database(const std::filesystem::path& folder, IfMissing if_missing) {
    const std::filesystem::path file = folder / "ninefold.db";
    try {
        const int flags =
            SQLite::OPEN_READWRITE | (if_missing == IfMissing::create ? SQLite::OPEN_CREATE : 0);
        sql_ = std::make_unique<SQLite::Database>(file.string(), flags, busy_timeout_ms);
        check_format(if_missing);
        sql_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

Database::~Database() = default;

void Database::check_format(IfMissing if_missing) {
    const int version = sql_->execAndGet("PRAGMA user_version").getInt();
    if (version > format_version) {
        throw std::runtime_error(fmt::format(
            "its format version is {}, and this Ninefold reads up to {}", version, format_version));
    }
    if (version == format_version) {
        return;
    }
    const bool blank = sql_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (!blank || if_missing == IfMissing::fail) {
        throw std::runtime_error("it is not a Ninefold database");
    }
    SQLite::Transaction transaction(*sql_);
    sql_->exec(tables);
    sql_->exec(fmt::format("PRAGMA user_version = {}", format_version));
    transaction.commit();
}

std::optional<std::string> Database::password_hash(const std::string& name) {
    return look_up(*sql_, "SELECT hash FROM passwords WHERE name = ?", name);
}

bool Database::create(const std::string& name, const std::string& password_hash,
                      const std::string& record) {
    SQLite::Transaction transaction(*sql_);
    if (run(*sql_, "INSERT OR IGNORE INTO characters VALUES (?, ?)", name, record) == 0) {
        return false;
    }
    run(*sql_, "REPLACE INTO passwords VALUES (?, ?)", name, password_hash);
    // A character deleted by hand must not leave its rights to the next owner of the name.
    run(*sql_, "DELETE FROM admins WHERE name = ?", name);
    transaction.commit();
    return true;
}

accounts::Account Database::load(const std::string& name) {
    auto record = look_up(*sql_, "SELECT record FROM characters WHERE name = ?", name);
    if (!record) {
        throw std::runtime_error(fmt::format("{} has a password but no record", name));
    }
    return {.record = std::move(*record),
            .admin = look_up(*sql_, "SELECT name FROM admins WHERE name = ?", name).has_value(),
            .ban = look_up(*sql_, "SELECT reason FROM bans WHERE name = ?", name)};
}

accounts::SavedWorld Database::load_world() {
    accounts::SavedWorld world;
    world.next_item_id = static_cast<std::uint64_t>(
        sql_->execAndGet("SELECT value FROM counters WHERE name = 'next_item_id'").getInt64());
    SQLite::Statement corpses(*sql_, "SELECT id, record FROM corpses");
    while (corpses.executeStep()) {
        const auto id = static_cast<std::uint64_t>(corpses.getColumn(0).getInt64());
        world.corpses[id] = corpses.getColumn(1).getString();
    }
    return world;
}

void Database::commit(const accounts::Batch& batch) {
    SQLite::Transaction transaction(*sql_);
    run(*sql_, "UPDATE counters SET value = ? WHERE name = 'next_item_id'",
        static_cast<std::int64_t>(batch.next_item_id));

    SQLite::Statement save(*sql_, "INSERT INTO characters VALUES (?, ?) "
                                  "ON CONFLICT DO UPDATE SET record = excluded.record");
    for (const auto& [name, record] : batch.characters) {
        rerun(save, name, record);
    }
    for (const auto& [id, record] : batch.corpses) {
        const auto row = static_cast<std::int64_t>(id);
        if (record) {
            run(*sql_, "REPLACE INTO corpses VALUES (?, ?)", row, *record);
        } else {
            run(*sql_, "DELETE FROM corpses WHERE id = ?", row);
        }
    }
    transaction.commit();
}

std::optional<std::string> Database::grant_admin(const std::string& name) {
    auto spelling = look_up(*sql_, "SELECT name FROM characters WHERE name = ?", name);
    if (spelling) {
        run(*sql_, "INSERT OR IGNORE INTO admins VALUES (?)", *spelling);
    }
    return spelling;
}

} // namespace ninefold::store

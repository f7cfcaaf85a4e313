#include "ninefold/store/database.hpp"

#include "state_files.hpp"

#include "ninefold/store/migrations.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include <stdexcept>
#include <thread>
#include <utility>

namespace ninefold::store {
namespace {

constexpr int busy_timeout_ms = 2000;
/// Left alone, a commit would keep a shared core until the kernel's next tick, and make rounds
/// late.
constexpr std::size_t rows_between_yields = 16;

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

/// Calls `take` with each row, as a function from a column's number to its text.
void for_each_row(SQLite::Database& sql, const char* text, const auto& take) {
    SQLite::Statement query(sql, text);
    while (query.executeStep()) {
        take([&](int column) { return query.getColumn(column).getString(); });
    }
}

void create_database(const std::filesystem::path& file) {
    SQLite::Database blank(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(blank, newest_format());
    write_copy(blank, file);
}

void check_format(SQLite::Database& sql) {
    const int format = format_of(sql);
    if (format > newest_format()) {
        throw std::runtime_error(fmt::format(
            "its format version is {}, and this Ninefold reads up to {}. Run the newer release "
            "that wrote it, or go back to a copy from before the upgrade, such as {}{}.db beside "
            "it",
            format, newest_format(), upgrade_copy_prefix, newest_format()));
    }
    if (format < 1) {
        throw std::runtime_error("it is not a Ninefold database");
    }
}

} // namespace

Database::Database(const std::filesystem::path& folder, IfMissing if_missing) : folder_(folder) {
    const std::filesystem::path file = folder / database_name;
    if (!std::filesystem::exists(file)) {
        if (if_missing == IfMissing::fail) {
            throw std::runtime_error(
                fmt::format("no game has been saved in {}; name the server's folder with --state",
                            folder.string()));
        }
        create_database(file);
    }
    try {
        sql_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE,
                                                  busy_timeout_ms);
        check_format(*sql_);
        sql_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        // A busy server rewrites the same pages in every batch, so fewer checkpoints copy far less.
        sql_->exec("PRAGMA wal_autocheckpoint = 8000");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

Database::~Database() = default;

void Database::upgrade(accounts::Log& log) {
    const int format = format_of(*sql_);
    if (format == newest_format()) {
        return;
    }
    const auto copy = folder_ / fmt::format("{}{}.db", upgrade_copy_prefix, format);
    try {
        write_copy(*sql_, copy);
        migrate(*sql_, newest_format());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot upgrade {}, and nothing in it is lost: {}",
                                             (folder_ / database_name).string(), error.what()));
    }
    log.info(fmt::format("upgraded the saves from format {} to {}; the old ones are kept in {}",
                         format, newest_format(), copy.string()));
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
    for (std::size_t saved = 0; const auto& [name, record] : batch.characters) {
        rerun(save, name, record);
        if (++saved % rows_between_yields == 0) {
            std::this_thread::yield();
        }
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

std::optional<std::string> Database::revoke_admin(const std::string& name) {
    run(*sql_, "DELETE FROM admins WHERE name = ?", name);
    return look_up(*sql_, "SELECT name FROM characters WHERE name = ?", name);
}

bool Database::set_password_hash(const std::string& name, const std::string& hash) {
    return run(*sql_, "UPDATE passwords SET hash = ? WHERE name = ?", hash, name) > 0;
}

std::vector<std::string> Database::admins() {
    std::vector<std::string> names;
    for_each_row(*sql_, "SELECT characters.name FROM admins JOIN characters USING (name)",
                 [&](const auto& column) { names.push_back(column(0)); });
    return names;
}

std::vector<accounts::RaceAndClass> Database::races_and_classes() {
    std::vector<accounts::RaceAndClass> all;
    for_each_row(
        *sql_,
        "SELECT min(name), json_extract(record, '$.race'), json_extract(record, '$.class') "
        "FROM characters WHERE json_valid(record) GROUP BY 2, 3",
        [&](const auto& column) { all.push_back({column(0), column(1), column(2)}); });
    return all;
}

bool Database::ban(const std::string& name, const std::string& reason) {
    return run(*sql_, "REPLACE INTO bans SELECT name, ? FROM characters WHERE name = ?", reason,
               name) > 0;
}

bool Database::unban(const std::string& name) {
    return run(*sql_, "DELETE FROM bans WHERE name = ?", name) > 0;
}

accounts::Bans Database::bans() {
    accounts::Bans all;
    for_each_row(*sql_, "SELECT name, reason FROM bans",
                 [&](const auto& column) { all[column(0)] = column(1); });
    return all;
}

bool Database::add_report(const accounts::Report& report, int limit) {
    return run(*sql_,
               "INSERT INTO reports (kind, name, room, text) SELECT ?1, ?2, ?3, ?4 "
               "WHERE (SELECT count(*) FROM reports WHERE name = ?2) < ?5",
               report.kind, report.name, report.room, report.words, limit) > 0;
}

std::vector<accounts::Report> Database::reports() {
    std::vector<accounts::Report> all;
    for_each_row(*sql_, "SELECT id, kind, name, room, filed, text FROM reports ORDER BY id",
                 [&](const auto& column) {
                     all.push_back({std::stoll(column(0)), column(1), column(2), column(3),
                                    column(4), column(5)});
                 });
    return all;
}

int Database::clear_reports(std::optional<std::int64_t> number) {
    return number ? run(*sql_, "DELETE FROM reports WHERE id = ?", *number)
                  : sql_->exec("DELETE FROM reports");
}

bool Database::was_written_elsewhere() {
    const std::int64_t version = sql_->execAndGet("PRAGMA data_version").getInt64();
    return std::exchange(data_version_, version) != version;
}

void Database::copy_to(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (fs::exists(fs::symlink_status(folder))) {
        throw std::runtime_error(folder.string() + " already exists, and was left as it is");
    }
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw std::runtime_error(
            fmt::format("cannot write {}: {}", folder.string(), error.message()));
    }
    try {
        fs::permissions(folder, fs::perms::owner_all);
        write_copy(*sql_, folder / database_name);
    } catch (const std::runtime_error&) {
        fs::remove(folder, error);
        throw;
    }
}

} // namespace ninefold::store

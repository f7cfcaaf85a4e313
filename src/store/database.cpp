#include "ninefold/store/database.hpp"

#include "connection.hpp"

#include "ninefold/store/password.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include <thread>
#include <utility>

namespace ninefold::store {
namespace {

/// A long commit yields this often. If it shared a core with the game and never yielded, it would
/// keep the core until the kernel's next tick, and make combat rounds late.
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

/// Runs one statement as a transaction, and gives the number of rows changed.
template <class... Values>
int write_rows(Connection& file, const char* text, const Values&... values) {
    file.require_files_in_place();
    int rows = 0;
    file.write([&] { rows = run(file.sql(), text, values...); });
    return rows;
}

void write_batch(SQLite::Database& sql, const accounts::Batch& batch) {
    run(sql, "UPDATE counters SET value = ? WHERE name = 'next_item_id'",
        static_cast<std::int64_t>(batch.next_item_id));
    if (batch.game_minutes) {
        run(sql, "REPLACE INTO counters VALUES ('game_minutes', ?)", *batch.game_minutes);
    }

    SQLite::Statement save(sql, "INSERT INTO characters VALUES (?, ?) "
                                "ON CONFLICT DO UPDATE SET record = excluded.record");
    for (std::size_t saved = 0; const auto& [name, record] : batch.characters) {
        rerun(save, name, record);
        if (++saved % rows_between_yields == 0) {
            std::this_thread::yield();
        }
    }
    for (const auto& [npc, record] : batch.rankings) {
        run(sql, "REPLACE INTO rankings VALUES (?, ?)", npc, record);
    }
    for (const auto& [key, value] : batch.variables) {
        run(sql, "REPLACE INTO variables VALUES (?, ?, ?)", key.first, key.second, value);
    }
    for (const auto& [id, record] : batch.corpses) {
        const auto row = static_cast<std::int64_t>(id);
        if (record) {
            run(sql, "REPLACE INTO corpses VALUES (?, ?)", row, *record);
        } else {
            run(sql, "DELETE FROM corpses WHERE id = ?", row);
        }
    }
}

std::string password_fault(const std::string& name, bool missing) {
    return fmt::format(
        "the password of {0} is {1}; 'resetpassword {0}' in the game gives a new one", name,
        missing ? "missing" : "garbled");
}

} // namespace

void Database::log_damaged_accounts(accounts::Log& log) const {
    constexpr int most_logged = 20;
    int faults = 0;
    const auto note = [&](const std::string& fault) {
        if (++faults <= most_logged) {
            log.error(fault);
        }
    };
    for_each_row(file_->sql(),
                 "SELECT name, hash, json_valid(record) FROM characters "
                 "LEFT JOIN passwords USING (name)",
                 [&](const auto& column) {
                     if (!is_password_hash(column(1))) {
                         note(password_fault(column(0), column(1).empty()));
                     }
                     if (column(2) != "1") {
                         note(fmt::format("the record of {} is not valid JSON", column(0)));
                     }
                 });
    if (faults > most_logged) {
        log.error(fmt::format("the saves have {} more such faults", faults - most_logged));
    }
}

bool Database::is_taken(const std::string& name) const {
    return look_up(file_->sql(),
                   "SELECT name FROM characters WHERE name = ?1 "
                   "UNION ALL SELECT name FROM passwords WHERE name = ?1",
                   name)
        .has_value();
}

std::optional<std::string> Database::password_hash(const std::string& name) const {
    auto hash = look_up(file_->sql(), "SELECT hash FROM passwords WHERE name = ?", name);
    if (hash ? !is_password_hash(*hash) : is_taken(name)) {
        throw DamagedAccount(password_fault(name, !hash));
    }
    return hash;
}

bool Database::create(const std::string& name, const std::string& password_hash,
                      const std::string& record) {
    file_->require_files_in_place();
    bool created = false;
    file_->write([&] {
        created = !is_taken(name);
        if (created) {
            run(file_->sql(), "INSERT INTO characters VALUES (?, ?)", name, record);
            run(file_->sql(), "INSERT INTO passwords VALUES (?, ?)", name, password_hash);
            // A character deleted by hand must not leave its rights to the next owner of the name.
            run(file_->sql(), "DELETE FROM admins WHERE name = ?", name);
        }
    });
    return created;
}

accounts::Account Database::load(const std::string& name) const {
    auto record = look_up(file_->sql(), "SELECT record FROM characters WHERE name = ?", name);
    if (!record) {
        throw DamagedAccount(fmt::format("{} has a password but no record", name));
    }
    return {.record = std::move(*record),
            .admin =
                look_up(file_->sql(), "SELECT name FROM admins WHERE name = ?", name).has_value(),
            .ban = look_up(file_->sql(), "SELECT reason FROM bans WHERE name = ?", name)};
}

accounts::SavedWorld Database::load_world() const {
    accounts::SavedWorld world;
    world.next_item_id = static_cast<std::uint64_t>(
        file_->sql()
            .execAndGet("SELECT value FROM counters WHERE name = 'next_item_id'")
            .getInt64());
    SQLite::Statement clock(
        file_->sql(),
        "SELECT value FROM counters WHERE name = 'game_minutes' AND value BETWEEN 0 AND 1e11");
    if (clock.executeStep()) {
        world.game_minutes = clock.getColumn(0).getInt64();
    }
    SQLite::Statement corpses(file_->sql(), "SELECT id, record FROM corpses");
    while (corpses.executeStep()) {
        const auto id = static_cast<std::uint64_t>(corpses.getColumn(0).getInt64());
        world.corpses[id] = corpses.getColumn(1).getString();
    }
    SQLite::Statement variables(file_->sql(), "SELECT name, place, value FROM variables");
    while (variables.executeStep()) {
        world.variables[{variables.getColumn(0).getString(), variables.getColumn(1).getString()}] =
            variables.getColumn(2).getInt();
    }
    SQLite::Statement rankings(file_->sql(), "SELECT npc, record FROM rankings");
    while (rankings.executeStep()) {
        world.rankings[rankings.getColumn(0).getString()] = rankings.getColumn(1).getString();
    }
    SQLite::Statement names(file_->sql(), "SELECT name FROM characters");
    while (names.executeStep()) {
        world.names.push_back(names.getColumn(0).getString());
    }
    return world;
}

// The batch is written even to a file that has been deleted, so that a rescued copy will have it.
void Database::commit(const accounts::Batch& batch) {
    file_->write([&] { write_batch(file_->sql(), batch); });
}

std::optional<std::string> Database::grant_admin(const std::string& name) {
    auto spelling = look_up(file_->sql(), "SELECT name FROM characters WHERE name = ?", name);
    if (spelling) {
        write_rows(*file_, "INSERT OR IGNORE INTO admins VALUES (?)", *spelling);
    }
    return spelling;
}

std::optional<std::string> Database::revoke_admin(const std::string& name) {
    write_rows(*file_, "DELETE FROM admins WHERE name = ?", name);
    return look_up(file_->sql(), "SELECT name FROM characters WHERE name = ?", name);
}

bool Database::set_password_hash(const std::string& name, const std::string& hash) {
    return is_taken(name) && write_rows(*file_,
                                        "INSERT INTO passwords VALUES (?, ?) "
                                        "ON CONFLICT DO UPDATE SET hash = excluded.hash",
                                        name, hash) > 0;
}

std::vector<std::string> Database::admins() const {
    std::vector<std::string> names;
    for_each_row(file_->sql(), "SELECT characters.name FROM admins JOIN characters USING (name)",
                 [&](const auto& column) { names.push_back(column(0)); });
    return names;
}

std::vector<accounts::RaceAndClass> Database::races_and_classes() const {
    std::vector<accounts::RaceAndClass> all;
    for_each_row(
        file_->sql(),
        "SELECT min(name), json_extract(record, '$.race'), json_extract(record, '$.class') "
        "FROM characters WHERE json_valid(record) GROUP BY 2, 3",
        [&](const auto& column) { all.push_back({column(0), column(1), column(2)}); });
    return all;
}

bool Database::ban(const std::string& name, const std::string& reason) {
    return write_rows(*file_, "REPLACE INTO bans SELECT name, ? FROM characters WHERE name = ?",
                      reason, name) > 0;
}

bool Database::unban(const std::string& name) {
    return write_rows(*file_, "DELETE FROM bans WHERE name = ?", name) > 0;
}

accounts::Bans Database::bans() const {
    accounts::Bans all;
    for_each_row(file_->sql(), "SELECT name, reason FROM bans",
                 [&](const auto& column) { all[column(0)] = column(1); });
    return all;
}

bool Database::add_report(const accounts::Report& report, int limit) {
    return write_rows(*file_,
                      "INSERT INTO reports (kind, name, room, text) SELECT ?1, ?2, ?3, ?4 "
                      "WHERE (SELECT count(*) FROM reports WHERE name = ?2) < ?5",
                      report.kind, report.name, report.room, report.words, limit) > 0;
}

std::vector<accounts::Report> Database::reports() const {
    std::vector<accounts::Report> all;
    for_each_row(file_->sql(), "SELECT id, kind, name, room, filed, text FROM reports ORDER BY id",
                 [&](const auto& column) {
                     all.push_back({std::stoll(column(0)), column(1), column(2), column(3),
                                    column(4), column(5)});
                 });
    return all;
}

int Database::clear_reports(std::optional<std::int64_t> number) {
    return number ? write_rows(*file_, "DELETE FROM reports WHERE id = ?", *number)
                  : write_rows(*file_, "DELETE FROM reports");
}

bool Database::was_written_elsewhere() {
    const std::int64_t version = file_->sql().execAndGet("PRAGMA data_version").getInt64();
    return std::exchange(data_version_, version) != version;
}

} // namespace ninefold::store

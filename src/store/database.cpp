#include "ninefold/store/database.hpp"

#include "connection.hpp"
#include "queries.hpp"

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

void write_record(SQLite::Database& sql, const accounts::RecordKey& key,
                  const std::string& record) {
    const std::string table(name_of(key.first));
    if (record.empty()) {
        run(sql, ("DELETE FROM " + table + " WHERE name = ?").c_str(), key.second);
    } else {
        run(sql, ("REPLACE INTO " + table + " VALUES (?, ?)").c_str(), key.second, record);
    }
}

/// With no new name, the character is erased. The game has seen to what it holds in memory.
void rename(SQLite::Database& sql, const std::string& from, const std::string& to) {
    if (!to.empty() && look_up(sql, "SELECT name FROM characters WHERE name = ?", to)) {
        return;
    }
    for (const std::string table : {"characters", "passwords", "admins", "bans"}) {
        run(sql, ("DELETE FROM " + table + " WHERE name = ?").c_str(), to.empty() ? from : to);
        run(sql, ("UPDATE " + table + " SET name = ? WHERE name = ?").c_str(), to, from);
    }
    // A new name must be no way out of being ignored.
    for (const char* list : {"$.ignoring", "$.friends"}) {
        run(sql,
            "UPDATE characters SET record = json_set(record, ?3, json(replace(json_extract(record, "
            "?3), json_quote(?1), json_quote(?2)))) "
            "WHERE ?2 != '' AND instr(record, json_quote(?1)) AND json_valid(record) AND "
            "json_type(record, ?3) = 'array'",
            from, to, list);
    }
}

void write_batch(SQLite::Database& sql, const accounts::Batch& batch) {
    run(sql, "UPDATE counters SET value = ? WHERE name = 'next_item_id'",
        static_cast<std::int64_t>(batch.next_item_id));
    if (batch.game_minutes) {
        run(sql, "REPLACE INTO counters VALUES ('game_minutes', ?)", *batch.game_minutes);
    }

    SQLite::Statement save(sql, "INSERT INTO characters VALUES (?, ?) "
                                "ON CONFLICT DO UPDATE SET record = excluded.record");
    // In the table's order, so that each page is visited once.
    std::vector<const std::pair<const std::string, std::string>*> rows;
    rows.reserve(batch.characters.size());
    for (const auto& row : batch.characters) {
        rows.push_back(&row);
    }
    std::ranges::sort(rows,
                      [](const auto* one, const auto* other) { return one->first < other->first; });
    for (std::size_t saved = 0; const auto* row : rows) {
        rerun(save, row->first, row->second);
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
    for (const auto& [key, record] : batch.records) {
        write_record(sql, key, record);
    }
    for (const auto& [from, to] : batch.renamed) {
        rename(sql, from, to);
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
    return {
        .record = std::move(*record),
        .role = look_up(file_->sql(), "SELECT role FROM admins WHERE name = ?", name).value_or(""),
        .ban = look_up(file_->sql(), "SELECT reason FROM bans WHERE name = ?", name),
        .ban_until = std::stoll(
            look_up(file_->sql(), "SELECT CAST(until AS INTEGER) FROM bans WHERE name = ?", name)
                .value_or("0"))};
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
    for (const accounts::RecordTable table : values_of<accounts::RecordTable>) {
        for_each_row(file_->sql(),
                     fmt::format("SELECT name, record FROM {}", name_of(table)).c_str(),
                     [&](const auto& column) { world.records[{table, column(0)}] = column(1); });
    }
    world.roles = roles();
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

bool Database::set_password_hash(const std::string& name, const std::string& hash) {
    return is_taken(name) && write_rows(*file_,
                                        "INSERT INTO passwords VALUES (?, ?) "
                                        "ON CONFLICT DO UPDATE SET hash = excluded.hash",
                                        name, hash) > 0;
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

bool Database::was_written_elsewhere() {
    const std::int64_t version = file_->sql().execAndGet("PRAGMA data_version").getInt64();
    return std::exchange(data_version_, version) != version;
}

} // namespace ninefold::store

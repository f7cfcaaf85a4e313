#include "damage.hpp"

#include "state_files.hpp"

#include "ninefold/store/migrations.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <stdexcept>

namespace ninefold::store {
namespace {

[[noreturn]] void refuse_as_damaged(std::string_view fault) {
    throw std::runtime_error(
        fmt::format("it is damaged ({}), and was left as it is. Move its folder aside, and put a "
                    "backup in the folder's place: see \"Backups\" in admin.md",
                    fault));
}

void check_format(int format) {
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

/// The full check also compares each index with its table. A name that an index had lost would look
/// free to a newcomer.
void check_pages(SQLite::Database& sql) {
    std::string verdict = sql.execAndGet("PRAGMA integrity_check(1)").getString();
    if (verdict != "ok") {
        // The lines before the last only say which database was checked.
        refuse_as_damaged(verdict.erase(0, verdict.rfind('\n') + 1));
    }
}

void check_tables(SQLite::Database& sql, int format) {
    SQLite::Database model(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(model, format);
    SQLite::Statement tables(model, "SELECT name FROM sqlite_schema WHERE type = 'table'");
    while (tables.executeStep()) {
        if (const std::string name = tables.getColumn(0); !sql.tableExists(name)) {
            refuse_as_damaged(fmt::format("the table {} is missing", name));
        }
    }
    if (!SQLite::Statement(sql, "SELECT 1 FROM counters WHERE name = 'next_item_id'")
             .executeStep()) {
        refuse_as_damaged("the counter next_item_id is missing");
    }
}

/// SQLite has no checksums, so it passes a zeroed page that held the end of a long record. JSON
/// never has a zero byte.
void check_records(SQLite::Database& sql) {
    SQLite::Statement zeroed(sql, "SELECT owner FROM (SELECT name AS owner, record FROM characters"
                                  " UNION ALL SELECT 'corpse ' || id, record FROM corpses)"
                                  " WHERE instr(CAST(record AS BLOB), x'00')");
    if (zeroed.executeStep()) {
        refuse_as_damaged(
            fmt::format("part of the record of {} is zeroed", zeroed.getColumn(0).getString()));
    }
}

bool is_left_by_a_game(const std::filesystem::directory_entry& entry) {
    const std::string name = entry.path().filename();
    const bool ours = name == fmt::format("{}-wal", database_name) ||
                      name.starts_with(upgrade_copy_prefix) || name.starts_with(rescue_copy_prefix);
    return ours && entry.is_regular_file() && entry.file_size() > 0;
}

} // namespace

void refuse_lost_database(const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (is_left_by_a_game(entry)) {
            throw std::runtime_error(fmt::format(
                "it is missing, but {} shows that a game was saved here. Put a backup or a rescued "
                "copy in its place: see \"Backups\" in admin.md. For a new game, empty the folder",
                entry.path().filename().string()));
        }
    }
}

void refuse_emptied_file(const std::filesystem::path& file) {
    constexpr std::uintmax_t header_bytes = 100;
    if (const std::uintmax_t size = std::filesystem::file_size(file); size < header_bytes) {
        refuse_as_damaged(fmt::format("it has been cut to {} bytes", size));
    }
}

void refuse_unusable_database(SQLite::Database& sql, Inspection inspection) {
    try {
        const int format = format_of(sql);
        check_format(format);
        if (inspection == Inspection::whole) {
            check_pages(sql);
            check_tables(sql, format);
            check_records(sql);
        }
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB) {
            refuse_as_damaged(error.what());
        }
        throw;
    }
}

} // namespace ninefold::store

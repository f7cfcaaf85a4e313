#pragma once

#include "ninefold/store/inspection.hpp"

#include <filesystem>

namespace SQLite {
class Database;
}

// The checks that keep a damaged game from being played, or from being replaced by a new one. Each
// throws `std::runtime_error`, which says what is wrong and what to do.

namespace ninefold::store {

/// Call this when a folder has no database. It throws if other files show that there once was one.
void refuse_lost_database(const std::filesystem::path& folder);

/// Call this before opening the file, since SQLite takes an empty file for a new database and
/// deletes its write-ahead log.
void refuse_emptied_file(const std::filesystem::path& file);

/// Refuses a database that is damaged, too new or another program's.
void refuse_unusable_database(SQLite::Database& sql, Inspection inspection);

} // namespace ninefold::store

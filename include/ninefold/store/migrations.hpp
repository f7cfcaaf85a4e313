#pragma once

namespace SQLite {
class Database;
}

// A database's format is the number of migrations that it has been through. SQLite keeps that
// number in the file as `user_version`.

namespace ninefold::store {

/// Gives the format that this program writes.
[[nodiscard]] int newest_format();
[[nodiscard]] int format_of(SQLite::Database& sql);

/// Runs the migrations that the database lacks, in order, until it has the given format. Each is a
/// transaction of its own, so a failure or a crash leaves the database whole in an earlier format.
void migrate(SQLite::Database& sql, int format);

} // namespace ninefold::store

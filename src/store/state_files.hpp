#pragma once

#include <filesystem>
#include <string_view>

namespace SQLite {
class Database;
}

// The files in a state folder, and how to write a new one safely.

namespace ninefold::store {

inline constexpr std::string_view database_name = "ninefold.db";
/// The copy that is taken before an upgrade has this, the old format's number and ".db" as its
/// name.
inline constexpr std::string_view upgrade_copy_prefix = "ninefold-format-";
/// A server whose files were deleted under it leaves a copy named with this, a number and ".db".
inline constexpr std::string_view rescue_copy_prefix = "ninefold-rescued-";

/// Creates the folder if it is missing, for its owner alone, since it will hold password hashes.
void create_private_folder(const std::filesystem::path& folder);

/// Writes the database, as it stands at one instant, to a file that only its owner can read. Even
/// after a crash or a power cut, `file` is either the whole copy or whatever it was before.
void write_copy(SQLite::Database& sql, const std::filesystem::path& file);

} // namespace ninefold::store

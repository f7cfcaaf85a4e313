#pragma once

#include "ninefold/store/inspection.hpp"

#include <SQLiteCpp/Database.h>
#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace ninefold::store {

/// An open database file, whose writes succeed only if the next server will find them. The system
/// itself lets a program go on writing to a file that has been deleted.
class Connection {
public:
    /// Throws `std::runtime_error` if the file is damaged or in a format that is not known.
    Connection(const std::filesystem::path& file, Inspection inspection);

    [[nodiscard]] SQLite::Database& sql() { return sql_; }

    /// Runs `change` as one transaction, and throws if it is not safely on the disk. After a full
    /// disk has rolled `change` back, it is run a second time.
    void write(const std::function<void()>& change);

    /// Throws if a file has been deleted, moved, replaced or cut short. `write` checks this after
    /// it commits, so call it first too if a failure must mean that nothing changed.
    void require_files_in_place();
    /// Gives one of SQLite's files that is no longer at the path where it was opened.
    [[nodiscard]] std::optional<std::filesystem::path> displaced_file() const;

private:
    struct OpenFile {
        std::filesystem::path path;
        dev_t device = 0;
        ino_t inode = 0;
    };

    void run_transaction(const std::function<void()>& change);
    void reserve_room_for_checkpoint();
    void require_full_length();
    [[nodiscard]] std::int64_t bytes_in_use();

    std::filesystem::path file_;
    SQLite::Database sql_;
    std::vector<OpenFile> open_files_;
    std::int64_t last_length_ = 0;
    bool was_cut_short_ = false;
};

} // namespace ninefold::store

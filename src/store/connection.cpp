#include "connection.hpp"

#include "damage.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <stdexcept>

namespace ninefold::store {
namespace {

constexpr int busy_timeout_ms = 2000;

SQLite::Database open_existing(const std::filesystem::path& file) {
    refuse_emptied_file(file);
    return {file.string(), SQLite::OPEN_READWRITE, busy_timeout_ms};
}

void checkpoint_on_close(SQLite::Database& sql, bool wanted) {
    sqlite3_db_config(sql.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

/// SQLite reports a quota, or a limit on file size, as an I/O error and not as a full disk.
bool may_be_out_of_room(const SQLite::Exception& error) {
    return error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR;
}

} // namespace

Connection::Connection(const std::filesystem::path& file, Inspection inspection)
    : file_(file), sql_(open_existing(file)) {
    // A database that is refused must be left as it was found, with its write-ahead log.
    checkpoint_on_close(sql_, false);
    refuse_unusable_database(sql_, inspection);
    checkpoint_on_close(sql_, true);

    sql_.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // A busy server rewrites the same pages in every batch, so fewer checkpoints copy far less.
    sql_.exec("PRAGMA wal_autocheckpoint = 8000");
    // SQLite ignores a request to reserve room until it has been given a unit to grow by.
    int page_bytes = sql_.execAndGet("PRAGMA page_size").getInt();
    sqlite3_file_control(sql_.getHandle(), "main", SQLITE_FCNTL_CHUNK_SIZE, &page_bytes);

    // The first read makes the -wal and -shm files, which must exist before they can be noted. If
    // the database is a link, they appear beside its target.
    sql_.exec("PRAGMA schema_version");
    const std::string target = sqlite3_db_filename(sql_.getHandle(), "main");
    for (const std::string& path : {file.string(), target + "-wal", target + "-shm"}) {
        if (struct stat found{}; ::stat(path.c_str(), &found) == 0) {
            open_files_.push_back({path, found.st_dev, found.st_ino});
        }
    }
    require_full_length();
}

void Connection::write(const std::function<void()>& change) {
    require_full_length();
    try {
        run_transaction(change);
    } catch (const SQLite::Exception& error) {
        // SQLite checkpoints only after a commit, so a write-ahead log that has filled the disk
        // would keep it full for ever. Emptying the log gives its room back.
        if (!may_be_out_of_room(error) ||
            sql_.tryExec("PRAGMA wal_checkpoint(TRUNCATE)") != SQLITE_OK) {
            throw;
        }
        run_transaction(change);
    }
    require_files_in_place();
}

void Connection::run_transaction(const std::function<void()>& change) {
    SQLite::Transaction transaction(sql_, SQLite::TransactionBehavior::IMMEDIATE);
    change();
    reserve_room_for_checkpoint();
    transaction.commit();
}

/// Grows the main file before new pages go into the log, so that a checkpoint needs no free space.
void Connection::reserve_room_for_checkpoint() {
    sqlite3_int64 bytes = bytes_in_use();
    if (sqlite3_file_control(sql_.getHandle(), "main", SQLITE_FCNTL_SIZE_HINT, &bytes) !=
        SQLITE_OK) {
        throw SQLite::Exception("there is no room for the database to grow", SQLITE_FULL);
    }
}

std::int64_t Connection::bytes_in_use() {
    return sql_.execAndGet("PRAGMA page_count").getInt64() *
           sql_.execAndGet("PRAGMA page_size").getInt64();
}

std::optional<std::filesystem::path> Connection::displaced_file() const {
    for (const OpenFile& file : open_files_) {
        if (struct stat found{}; ::stat(file.path.c_str(), &found) != 0 ||
                                 found.st_dev != file.device || found.st_ino != file.inode) {
            return file.path;
        }
    }
    return std::nullopt;
}

void Connection::require_files_in_place() {
    if (const auto file = displaced_file()) {
        throw std::runtime_error(
            fmt::format("{} has been deleted, moved or replaced. Move it back, or stop the server, "
                        "which then leaves a rescued copy of the game in the state folder",
                        file->string()));
    }
    require_full_length();
}

/// Commits go to the log, so they would still succeed after the main file had been cut short.
void Connection::require_full_length() {
    if (struct stat found{}; !displaced_file() && ::stat(file_.c_str(), &found) == 0) {
        // Another program's VACUUM shortens the file too, but leaves every page that is in use.
        was_cut_short_ = was_cut_short_ || found.st_size == 0 ||
                         (found.st_size < last_length_ && found.st_size < bytes_in_use());
        last_length_ = found.st_size;
    }
    if (was_cut_short_) {
        throw std::runtime_error(fmt::format(
            "{} has been cut short. Stop the server, and restore a backup", file_.string()));
    }
}

} // namespace ninefold::store

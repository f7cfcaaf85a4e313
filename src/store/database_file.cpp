// What `Database` does with its file as a whole. Its queries are in database.cpp.

#include "connection.hpp"
#include "damage.hpp"
#include "state_files.hpp"

#include "ninefold/store/database.hpp"
#include "ninefold/store/migrations.hpp"

#include <fmt/core.h>

namespace ninefold::store {
namespace {

/// The file appears only once it is whole, so an empty one is always a damaged one.
void create_database(const std::filesystem::path& file) {
    SQLite::Database blank(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    migrate(blank, newest_format());
    write_copy(blank, file);
}

/// A link to nowhere counts as present, so that it is reported and never written over.
bool is_present(const std::filesystem::path& path) {
    return std::filesystem::exists(std::filesystem::symlink_status(path));
}

std::filesystem::path unused_rescue_file(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        auto file = folder / fmt::format("{}{}.db", rescue_copy_prefix, number);
        if (!is_present(file)) {
            return file;
        }
    }
}

} // namespace

Database::Database(const std::filesystem::path& folder, IfMissing if_missing, Inspection inspection)
    : folder_(folder) {
    const std::filesystem::path file = folder / database_name;
    if (if_missing == IfMissing::fail && !is_present(file)) {
        throw std::runtime_error(
            fmt::format("no game has been saved in {}; name the server's folder with --state",
                        folder.string()));
    }
    try {
        if (!is_present(file)) {
            refuse_lost_database(folder);
            create_database(file);
        }
        file_ = std::make_unique<Connection>(file, inspection);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

Database::~Database() = default;

void Database::upgrade(accounts::Log& log) {
    const int format = format_of(file_->sql());
    if (format == newest_format()) {
        return;
    }
    const auto copy = folder_ / fmt::format("{}{}.db", upgrade_copy_prefix, format);
    try {
        write_copy(file_->sql(), copy);
        migrate(file_->sql(), newest_format());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot upgrade {}, and nothing in it is lost: {}",
                                             (folder_ / database_name).string(), error.what()));
    }
    log.info(fmt::format("upgraded the saves from format {} to {}; the old ones are kept in {}",
                         format, newest_format(), copy.string()));
}

void Database::rescue_if_displaced(accounts::Log& log) {
    if (!file_->displaced_file()) {
        return;
    }
    try {
        create_private_folder(folder_);
        const auto copy = unused_rescue_file(folder_);
        write_copy(file_->sql(), copy);
        log.warn(fmt::format("rescued the game, with its latest changes, to {}; to play on, make "
                             "that the {} of an empty state folder",
                             copy.string(), database_name));
    } catch (const std::runtime_error& error) {
        log.error(fmt::format("cannot rescue the game: {}", error.what()));
    }
}

void Database::copy_to(const std::filesystem::path& folder) const {
    if (is_present(folder)) {
        throw std::runtime_error(folder.string() + " already exists, and was left as it is");
    }
    try {
        create_private_folder(folder);
        write_copy(file_->sql(), folder / database_name);
    } catch (const std::runtime_error&) {
        std::error_code ignored;
        std::filesystem::remove(folder, ignored);
        throw;
    }
}

} // namespace ninefold::store

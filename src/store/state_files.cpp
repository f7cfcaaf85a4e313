#include "state_files.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace ninefold::store {
namespace {

/// Waits until a file's contents, or a folder's list of names, has reached the disk.
void flush_to_disk(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int cause = file >= 0 && ::fsync(file) == 0 ? 0 : errno;
    if (file >= 0) {
        ::close(file);
    }
    // EINVAL comes from a file system that has no way to flush a folder.
    if (cause != 0 && cause != EINVAL) {
        throw std::system_error(cause, std::generic_category());
    }
}

void discard_partial_copy(const std::string& partial) {
    std::error_code ignored;
    std::filesystem::remove(partial, ignored);
    std::filesystem::remove(partial + "-journal", ignored);
}

} // namespace

void create_private_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    if (error) {
        throw std::runtime_error(
            fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    }
}

void write_copy(SQLite::Database& sql, const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    const fs::path partial = fs::absolute(file) += ".part";
    try {
        discard_partial_copy(partial); // A crash may have left one.
        SQLite::Statement copy(sql, "VACUUM INTO ?");
        copy.bind(1, partial.string());
        copy.exec();
        fs::permissions(partial, fs::perms::owner_read | fs::perms::owner_write);
        flush_to_disk(partial);
        fs::rename(partial, file);
        flush_to_disk(partial.parent_path());
    } catch (const std::runtime_error& error) {
        discard_partial_copy(partial);
        throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), error.what()));
    }
}

} // namespace ninefold::store

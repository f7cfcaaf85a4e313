#pragma once

#include <filesystem>

namespace ninefold::store {

/// Keeps a second server out of a state folder, and creates the folder if it is missing. The kernel
/// drops the lock when the process ends, so a crash leaves nothing to clean up. Other programs can
/// still open the database.
class FolderLock {
public:
    /// Throws `std::runtime_error` if another server has the folder.
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int file_ = -1;
};

} // namespace ninefold::store

#pragma once

#include <filesystem>

namespace ninefold::store {

/// One server's claim on a state folder, which it creates if need be. The kernel ends the claim
/// with the process, so a crash leaves nothing to clean up. The database itself stays open to
/// other programs.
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

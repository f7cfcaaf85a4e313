#include "ninefold/store/folder_lock.hpp"

#include "state_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

namespace ninefold::store {
namespace {

[[noreturn]] void refuse_folder(const std::filesystem::path& folder, std::string_view reason) {
    throw std::runtime_error(
        fmt::format("cannot use the state folder {}: {}", folder.string(), reason));
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) {
    create_private_folder(folder);
    file_ = ::open((folder / "server.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file_ < 0) {
        refuse_folder(folder, std::generic_category().message(errno));
    }
    if (::flock(file_, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno;
        ::close(file_);
        refuse_folder(folder, cause == EWOULDBLOCK ? "another server is already running on it"
                                                   : std::generic_category().message(cause));
    }
}

FolderLock::~FolderLock() {
    ::close(file_);
}

} // namespace ninefold::store

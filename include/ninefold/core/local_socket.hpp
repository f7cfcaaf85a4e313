#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <string>
#include <system_error>

namespace ninefold {

/// A short name for a socket in the file system, whose own path may be longer than the 107 bytes
/// that the kernel takes. It holds while this object lasts.
class LocalSocketName {
public:
    /// Throws `std::system_error` if the socket's folder cannot be opened.
    explicit LocalSocketName(const std::filesystem::path& socket)
        : folder_(
              ::open(std::filesystem::absolute(socket).parent_path().c_str(), O_PATH | O_CLOEXEC)),
          name_(socket.filename()) {
        if (folder_ < 0) {
            throw std::system_error(errno, std::generic_category());
        }
    }

    ~LocalSocketName() { ::close(folder_); }
    LocalSocketName(const LocalSocketName&) = delete;
    LocalSocketName& operator=(const LocalSocketName&) = delete;

    [[nodiscard]] std::string text() const {
        return "/proc/self/fd/" + std::to_string(folder_) + "/" + name_;
    }

private:
    int folder_;
    std::string name_;
};

} // namespace ninefold

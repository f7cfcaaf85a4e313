#include "folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace ninefold::app {
namespace {

/// Empty unless the variable holds an absolute path.
std::filesystem::path folder_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value && *value == '/' ? value : "";
}

std::filesystem::path users_state_folder() {
    // So that `sudo -u ninefold ninefold grant Ann` reaches the service's characters.
    constexpr const char* services = "/var/lib/ninefold";
    if (struct stat folder{}; ::stat(services, &folder) == 0 && folder.st_uid == ::geteuid()) {
        return services;
    }
    const auto chosen = folder_in_environment("XDG_STATE_HOME");
    return (chosen.empty() ? folder_in_environment("HOME") / ".local/state" : chosen) / "ninefold";
}

} // namespace

// packaging/install_data.cmake lays out what this looks for.
Folders default_folders(const std::filesystem::path& checkout) {
    std::error_code absent;
    const auto prefix =
        std::filesystem::read_symlink("/proc/self/exe", absent).parent_path().parent_path();
    if (!std::filesystem::is_directory(prefix / "share/ninefold", absent)) {
        return {checkout / "data", checkout / "state"};
    }
    const auto root = prefix.filename() == "usr" ? prefix.parent_path() : prefix;
    return {root / "etc/ninefold", users_state_folder()};
}

} // namespace ninefold::app

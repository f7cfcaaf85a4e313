#pragma once

#include <filesystem>

namespace ninefold::app {

struct Folders {
    std::filesystem::path data;
    std::filesystem::path state;
};

/// The defaults of `--data` and `--state`: those of the installation that this program is part of,
/// or else those of the checkout that built it.
[[nodiscard]] Folders default_folders(const std::filesystem::path& checkout);

} // namespace ninefold::app

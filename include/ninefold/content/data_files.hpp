#pragma once

#include "ninefold/core/fields.hpp"

#include <string>
#include <vector>

namespace ninefold::content {

struct MemoryFile {
    std::string name;
    std::string text;

    bool operator==(const MemoryFile&) const = default;

    NINEFOLD_FIELDS(name, text)
};

/// A data folder, as it was when it was read.
struct DataFiles {
    std::string folder;
    /// Named from the folder.
    std::vector<MemoryFile> files;
    std::vector<MemoryFile> extras;

    [[nodiscard]] bool has_same_text(const DataFiles& other) const {
        return files == other.files && extras == other.extras;
    }

    NINEFOLD_FIELDS(folder, files, extras)
};

} // namespace ninefold::content

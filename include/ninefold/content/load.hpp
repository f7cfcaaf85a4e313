#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/content/data_files.hpp"
#include "ninefold/content/diagnostic.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace ninefold::content {

/// The newest `"format"` that a data file may state.
inline constexpr int data_format = 1;

struct Loaded {
    /// Null when there is any error. Warnings do not withhold it.
    std::shared_ptr<const Catalogue> catalogue;
    Diagnostics diagnostics;
    /// How many files were read.
    std::size_t files = 0;
    /// What was read, with or without errors.
    std::shared_ptr<const DataFiles> source;
};

/// Reads and checks a data folder, on any thread. To reload, pass the running game's `symbols`.
///
/// `extras` lie on top of the folder. They add entries; and where one repeats an entry's id, or
/// has a "game", "server" or message, it changes only the fields that it gives.
[[nodiscard]] Loaded load(const std::filesystem::path& folder,
                          const std::vector<MemoryFile>& extras = {},
                          std::shared_ptr<Symbols> symbols = std::make_shared<Symbols>());

enum class Warnings { wanted, not_sought };

/// The same for files that were read earlier.
[[nodiscard]] Loaded load_again(DataFiles source, std::shared_ptr<Symbols> symbols,
                                Warnings warnings = Warnings::wanted);

/// Whether a folder holds just these files. That is far quicker to tell than to load it.
[[nodiscard]] bool holds_only(const std::filesystem::path& folder, const DataFiles& source);

} // namespace ninefold::content

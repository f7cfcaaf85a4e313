#pragma once

#include "ninefold/diku/model.hpp"

#include <filesystem>
#include <functional>

namespace ninefold::diku {

/// It gets the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double)>;

struct SourceFile {
    /// Its ending says what a Circle-family file holds.
    std::string name;
    /// UTF-8, with no carriage returns.
    std::string text;
};

struct Source {
    /// Empty for area files, whose family shows in their records.
    std::optional<Family> family;
    std::vector<SourceFile> files;
};

/// The files of a Circle-family world folder or of an `area.lst`, or one area file. Throws
/// `Refusal`.
[[nodiscard]] Source open_source(const std::filesystem::path& path, std::optional<Family> family,
                                 const std::string& encoding, Report& report);

/// Throws `Refusal` for a file that is cut off or unrelated. A broken record is only reported.
[[nodiscard]] World read_world(const Source& source, Report& report);

} // namespace ninefold::diku

#pragma once

#include "ninefold/content/diagnostic.hpp"
#include "ninefold/content/source.hpp"

#include <deque>
#include <filesystem>
#include <vector>

namespace ninefold::content {

inline constexpr std::size_t largest_file = std::size_t{16} << 20U;

/// Holds the sources of one run, and gathers the faults found in them.
class Report {
public:
    const Source& add_source(std::string name, std::string text);
    /// Reports a file that is missing, unreadable or too large, and gives null for it.
    const Source* read_source(const std::filesystem::path& file);

    void error(Place place, std::string message, std::string suggestion = {});
    void warning(Place place, std::string message, std::string suggestion = {});
    /// For a fault that has no line of its own.
    void file_error(std::string name, std::string message);

    /// The candidate that `word` is probably a slip for, or nothing. Suggestions stop after a
    /// fixed amount of work, so that a large world full of faults is still reported quickly.
    std::string suggest(std::string_view word, std::span<const std::string_view> candidates);
    /// Whether that work leaves room to look at so many more candidates.
    bool may_compare(std::size_t candidates);

    [[nodiscard]] std::size_t errors() const { return errors_; }
    /// In order of file and position.
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

private:
    struct Fault {
        Place place;
        Severity severity = Severity::error;
        std::string message;
        std::string suggestion;
    };

    std::deque<Source> sources_;
    std::vector<Fault> faults_;
    std::size_t errors_ = 0;
    std::size_t comparisons_left_ = 1'000'000;
};

/// Text from a file, in quotes, shortened and made safe to print in a message.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace ninefold::content

#pragma once

#include "ninefold/content/diagnostic.hpp"
#include "ninefold/content/memory_budget.hpp"
#include "ninefold/content/source.hpp"

#include <deque>
#include <filesystem>
#include <set>
#include <span>

namespace ninefold::content {

inline constexpr std::size_t largest_file = std::size_t{16} << 20U;
inline constexpr std::size_t largest_folder = std::size_t{256} << 20U;
inline constexpr std::size_t most_listed_faults = 1000;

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
    /// For the fault that ended the run early. It is listed however many came before it.
    void stopped_by(const TooLarge& fault);

    MemoryBudget& memory() { return memory_; }

    /// The candidate that `word` is probably a slip for, or nothing. Suggestions stop after a
    /// fixed amount of work, so that a large world full of faults is still reported quickly.
    std::string suggest(std::string_view word, std::span<const std::string_view> candidates);
    /// Whether that work leaves room to look at so many more candidates.
    bool may_compare(std::size_t candidates);

    [[nodiscard]] std::size_t errors() const { return errors_; }
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    /// When there are too many faults to list, the later kinds make way for the earlier.
    enum class Priority : std::uint8_t { fatal, error, warning };

    struct Fault {
        Priority priority = Priority::error;
        Place place;
        std::string message;
        std::string suggestion;

        [[nodiscard]] bool operator<(const Fault& other) const;
    };

    void add(Fault fault);

    std::deque<Source> sources_;
    std::size_t source_bytes_ = 0;
    MemoryBudget memory_;
    /// The faults that will be listed. The others are only counted.
    std::set<Fault> faults_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    std::size_t comparisons_left_ = 1'000'000;
};

/// Text from a file, in quotes, shortened and made safe to print in a message.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace ninefold::content

#pragma once

#include "ninefold/content/data_files.hpp"
#include "ninefold/core/date.hpp"

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <set>

namespace ninefold::record {

struct ReplayOptions {
    /// Whose reading to give, in any case; empty for no one's.
    std::string name;
    Date from = 0;
    Date to = std::numeric_limits<Date>::max();
    /// Adds the sums behind each blow that the player deals or takes.
    bool explain = false;
    /// This program's version.
    std::string version;
    /// If given, the data to compare with the recording's own, which is what is played.
    std::shared_ptr<const content::DataFiles> data;
};

struct Replayed {
    /// Of the characters who were connected at some time.
    std::set<std::string> names;
    /// The dates of its first snapshot and its last input that were played.
    Date first = 0;
    Date last = 0;
    /// The faults that were caught again, in the span.
    std::vector<std::string> faults;
    /// Whatever makes the replay other than a whole and true copy of what happened.
    std::vector<std::string> doubts;
};

/// Plays a recording, after its earlier half if that is there, and gives `print` what the player
/// read. Throws `std::runtime_error` for a file that can't be played at all.
Replayed replay(const std::filesystem::path& file, const ReplayOptions& options,
                const std::function<void(std::string_view)>& print);

} // namespace ninefold::record

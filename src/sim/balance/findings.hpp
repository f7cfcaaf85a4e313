#pragma once

#include "grid.hpp"

// What a reader wants first, which the report and the terminal both show.

namespace ninefold::sim {

struct Finding {
    std::string title;
    /// The first holds the headings.
    std::vector<std::vector<std::string>> rows;
    std::string note;
};

[[nodiscard]] std::vector<Finding> findings_in(const Balance& balance);

[[nodiscard]] Finding boss_finding(const Balance& balance);
[[nodiscard]] Finding talent_finding(const Balance& balance);

/// How many fights were run, and how.
[[nodiscard]] std::string terms_of(const Balance& balance);

/// Whether a difference is more than chance would make.
[[nodiscard]] bool is_clear_change(const Estimate& now, const Estimate& before);

[[nodiscard]] std::string_view title_of(Measure measure);
[[nodiscard]] std::string_view unit_of(Measure measure);

/// The figures in which a class's own use of its abilities is counted.
[[nodiscard]] Figures figures_led_by(const Balance& balance, const Label& own_class);

} // namespace ninefold::sim

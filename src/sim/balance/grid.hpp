#pragma once

#include "ninefold/sim/balance.hpp"

namespace ninefold::sim {

/// Some figures, taken together.
struct Pooled {
    Outcome now;
    /// Empty unless the baseline has every one of them, so that like is set beside like.
    std::optional<Outcome> before;

    void add(const Figure& figure);
    [[nodiscard]] bool empty() const { return now.fights() == 0; }
};

/// What a grid's rows or columns go by.
enum class Axis { Who, Against, Level, Party, Slips };

/// Figures laid out by two of their keys, and pooled over the third.
struct Grid {
    std::vector<Label> rows;
    std::vector<Label> columns;
    /// By row, then column.
    std::vector<std::vector<Pooled>> cells;
};

using Figures = std::vector<const Figure*>;

/// Those of a study; with `against`, only those against that id.
[[nodiscard]] Figures figures_of(const Balance& balance, Study study,
                                 std::string_view against = {});

/// Each once, in the order met.
[[nodiscard]] std::vector<Label> labels_along(const Figures& figures, Axis axis);

[[nodiscard]] Grid tabulate(const Figures& figures, Axis rows, Axis columns);

} // namespace ninefold::sim

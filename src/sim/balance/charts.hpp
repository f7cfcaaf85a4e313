#pragma once

#include "ninefold/sim/balance.hpp"

// The report's pictures, as HTML and inline SVG.

namespace ninefold::sim {

/// Anything from the data or the command line goes through this on its way into the page.
[[nodiscard]] std::string escaped(std::string_view text);

struct Reading {
    Estimate now;
    std::optional<Estimate> before;
};

/// How a chart's figures are written and coloured.
struct Scale {
    std::string_view unit;
    int decimals = 0;
    /// The figure with the deepest colour, and the top of a curve's axis.
    double top = 100;
    /// Whether half of `top` is neutral, with poor below it and good above.
    bool two_sided = false;
};

struct Chart {
    std::vector<Label> rows;
    std::vector<Label> columns;
    /// By row, then column.
    std::vector<std::vector<std::optional<Reading>>> cells;
    Scale scale;
    /// Whether each row is marked with the colour of its curve.
    bool keyed = false;
};

/// A cell that has an earlier reading shows the change in place of the figure.
[[nodiscard]] std::string heat_map(const Chart& chart);

/// A line for each row, dashed for its earlier readings. The columns' ids must be numbers.
[[nodiscard]] std::string curves(const Chart& chart);

} // namespace ninefold::sim

#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/rules/curve.hpp"

namespace ninefold::content {

/// Whose level and style rank an `Amount` is worked out for.
struct Power {
    int level = 1;
    int rank = 1;
    bool operator==(const Power&) const = default;

    NINEFOLD_FIELDS(level, rank)
};

/// A figure that can grow. JSON: `5`, `{"level": {"1": 4, "100": 60}}`, `{"rank": {...}}`, or both
/// curves, which multiply. The default is 0.
struct Amount {
    /// The plain number; 1 when there are curves.
    double factor = 0;
    rules::Curve by_level;
    rules::Curve by_rank;

    [[nodiscard]] double at(Power power) const {
        return factor * (by_level.points.empty() ? 1 : by_level.at(power.level)) *
               (by_rank.points.empty() ? 1 : by_rank.at(power.rank));
    }
    [[nodiscard]] bool is_zero() const { return factor == 0; }
};

} // namespace ninefold::content

#pragma once

#include "ninefold/core/fields.hpp"

#include <vector>

namespace ninefold::rules {

/// Straight lines between points, and flat outside them. With no points it is 0 everywhere.
/// JSON: `{"10": 0, "50": 90}`, or one number for a constant.
struct Curve {
    struct Point {
        double x = 0;
        double y = 0;
        bool operator==(const Point&) const = default;
    };

    /// In rising order of `x`.
    std::vector<Point> points;

    [[nodiscard]] double at(double x) const {
        if (points.empty()) {
            return 0;
        }
        if (x <= points.front().x) {
            return points.front().y;
        }
        return x < points.back().x ? between_points(x) : points.back().y;
    }
    bool operator==(const Curve&) const = default;

private:
    [[nodiscard]] double between_points(double x) const;
};

/// The least and the most that a roll can give. JSON: `[4, 10]`.
struct Band {
    double low = 0;
    double high = 0;
    bool operator==(const Band&) const = default;

    NINEFOLD_FIELDS(low, high)
};

/// `value`, raised by `percent` of itself.
[[nodiscard]] constexpr double plus_percent(double value, double percent) {
    return value * (100 + percent) / 100;
}

[[nodiscard]] constexpr double percent_of(double value, double percent) {
    return value * percent / 100;
}

/// For a figure that is not negative, and fits an int. A half goes up.
[[nodiscard]] constexpr int nearest_whole(double figure) {
    const int whole = static_cast<int>(figure);
    return figure - whole < 0.5 ? whole : whole + 1;
}

} // namespace ninefold::rules

#pragma once

namespace ninefold::content {

inline constexpr int hours_in_a_day = 24;

/// A stretch of each day. JSON: `[20, 6]`, from the first hour until the second begins; or `12` for
/// that one hour.
struct Hours {
    int from = 0;
    int until = hours_in_a_day;

    [[nodiscard]] constexpr bool holds(int hour) const {
        return from < until ? hour >= from && hour < until : hour >= from || hour < until;
    }
    bool operator==(const Hours&) const = default;
};

} // namespace ninefold::content

#pragma once

#include <chrono>
#include <cmath>

namespace ninefold {

using Duration = std::chrono::milliseconds;

/// Game time. It has no `now()`: whoever drives the game says what time it is.
struct GameClock {
    using duration = Duration;
};

using Instant = std::chrono::time_point<GameClock, Duration>;

/// Further off than any wait, yet safe to add a wait to or subtract from.
inline constexpr Instant long_ago{-std::chrono::hours{24 * 365 * 1000}};
inline constexpr Instant never{std::chrono::hours{24 * 365 * 1000}};

[[nodiscard]] constexpr double in_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

[[nodiscard]] inline Duration from_seconds(double seconds) {
    return Duration{std::llround(seconds * 1000)};
}

} // namespace ninefold

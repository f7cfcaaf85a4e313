#pragma once

#include "ninefold/core/time.hpp"

#include <algorithm>

namespace ninefold::net {

/// Lets `burst` things through at once, and `per_second` from then on.
class Throttle {
public:
    Throttle(int per_second, int burst)
        : gap_(Microseconds{std::chrono::seconds{1}} / per_second), slack_(gap_ * (burst - 1)) {}

    [[nodiscard]] Instant next_allowed() const {
        return std::chrono::ceil<Duration>(paid_until_ - slack_);
    }
    void count(Instant now) { paid_until_ = std::max<Moment>(paid_until_, now) + gap_; }

private:
    using Microseconds = std::chrono::microseconds;
    using Moment = std::chrono::time_point<GameClock, Microseconds>;

    Microseconds gap_;
    Microseconds slack_;
    Moment paid_until_ = long_ago;
};

} // namespace ninefold::net

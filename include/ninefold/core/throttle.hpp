#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/time.hpp"

#include <algorithm>
#include <map>
#include <string>

namespace ninefold {

/// `count` things in each `period`, of which `burst` may come at once.
struct Rate {
    int count = 1;
    Duration period{1000};
    int burst = 1;

    [[nodiscard]] std::chrono::microseconds gap() const {
        return std::chrono::microseconds{period} / count;
    }
};

/// Holds one source of things to a rate.
class Throttle {
public:
    [[nodiscard]] Instant next_allowed(const Rate& rate) const {
        return std::chrono::ceil<Duration>(paid_until_ - rate.gap() * (rate.burst - 1));
    }

    void count(Instant now, const Rate& rate) {
        paid_until_ = std::max<Moment>(paid_until_, now) + rate.gap();
    }

    /// Counts a thing if the rate allows one now, and says whether it did.
    bool allow(Instant now, const Rate& rate) {
        const bool allowed = next_allowed(rate) <= now;
        if (allowed) {
            count(now, rate);
        }
        return allowed;
    }

    /// Whether it would act as a new one does.
    [[nodiscard]] bool is_idle(Instant now) const { return paid_until_ <= now; }

    NINEFOLD_FIELDS(paid_until_)

private:
    using Moment = std::chrono::time_point<GameClock, std::chrono::microseconds>;

    Moment paid_until_ = long_ago;
};

/// A throttle for each of many sources, such as addresses. Idle ones are forgotten.
class Throttles {
public:
    Throttle& of(const std::string& source, Instant now);

    NINEFOLD_FIELDS(each_, tidy_at_)

private:
    std::map<std::string, Throttle> each_;
    std::size_t tidy_at_ = 1;
};

} // namespace ninefold

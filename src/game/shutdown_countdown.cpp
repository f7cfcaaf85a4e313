#include "ninefold/game/shutdown_countdown.hpp"

#include <algorithm>
#include <array>

namespace ninefold::game {
namespace {

/// The seconds that are left at each reminder. The last is the stop itself.
constexpr std::array reminder_seconds{3600, 1800, 600, 300, 60, 30, 10, 0};

} // namespace

void ShutdownCountdown::start(Duration delay) {
    stops_ = world_.now + delay;
    next_due_ = world_.now;
    advance();
}

bool ShutdownCountdown::cancel() {
    const bool was_running = std::exchange(next_due_, never) != never;
    if (was_running) {
        tell_everyone("shutdown.cancelled"_msg);
    }
    return was_running;
}

void ShutdownCountdown::advance() {
    if (world_.now < next_due_) {
        return;
    }
    const std::int64_t left = std::chrono::ceil<std::chrono::seconds>(stops_ - world_.now).count();
    if (left <= 0) {
        next_due_ = never;
        platform_.stop();
        return;
    }
    if (left % 60 == 0) {
        tell_everyone("shutdown.in_minutes"_msg, left / 60);
    } else {
        tell_everyone("shutdown.in_seconds"_msg, left);
    }
    const int next = *std::ranges::find_if(reminder_seconds, [&](int at) { return at < left; });
    next_due_ = stops_ - std::chrono::seconds{next};
}

void ShutdownCountdown::tell_everyone(MessageKey key, std::int64_t amount) {
    for (const auto& [name, handle] : world_.roster) {
        screens_.page(world_.characters[handle]).say(key, {.amount = amount});
    }
}

} // namespace ninefold::game

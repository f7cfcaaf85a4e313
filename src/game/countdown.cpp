#include "ninefold/game/countdown.hpp"

#include <algorithm>
#include <array>

namespace ninefold::game {
namespace {

/// The seconds that are left at each reminder. The last is the end itself.
constexpr std::array reminder_seconds{3600, 1800, 600, 300, 60, 30, 10, 0};

} // namespace

void Countdown::start(const world::Character& asker, commands::Ending to, Duration delay) {
    if (to == commands::Ending::restart && delay == Duration::zero()) {
        services_.await_outcome(asker, askers_);
    }
    to_ = to;
    ends_ = services_.world.now + delay;
    next_due_ = services_.world.now;
    advance();
}

bool Countdown::cancel() {
    const bool was_running = std::exchange(next_due_, never) != never;
    if (was_running) {
        tell_everyone(to_ == commands::Ending::restart ? "restart.cancelled"_msg
                                                       : "shutdown.cancelled"_msg);
    }
    warned_ = false;
    return was_running;
}

void Countdown::advance() {
    if (services_.world.now < next_due_) {
        return;
    }
    const bool restarts = to_ == commands::Ending::restart;
    const std::int64_t left =
        std::chrono::ceil<std::chrono::seconds>(ends_ - services_.world.now).count();
    if (left <= 0) {
        next_due_ = never;
        return restarts ? services_.platform.replace_program() : services_.platform.stop();
    }

    warned_ = restarts;
    if (left % 60 == 0) {
        tell_everyone(restarts ? "restart.in_minutes"_msg : "shutdown.in_minutes"_msg, left / 60);
    } else {
        tell_everyone(restarts ? "restart.in_seconds"_msg : "shutdown.in_seconds"_msg, left);
    }
    const int next = *std::ranges::find_if(reminder_seconds, [&](int at) { return at < left; });
    next_due_ = ends_ - std::chrono::seconds{next};
}

void Countdown::restart_ended(const std::string& fault) {
    const bool were_warned = next_due_ == never && std::exchange(warned_, false);
    if (fault.empty()) {
        services_.log.info("restarted");
        were_warned ? tell_everyone("restart.done"_msg) : services_.tell_staff("restart.done"_msg);
    } else {
        services_.log.error("the restart was refused, and the game plays on: " + fault);
        services_.tell_staff("restart.refused"_msg, {.text = text::PlayerText(fault)});
        if (were_warned) {
            tell_everyone("restart.cancelled"_msg);
        }
    }
    services_.give_outcome(askers_, !fault.empty());
}

void Countdown::tell_everyone(MessageKey key, std::int64_t amount) {
    const world::World& world = services_.world;
    for (const auto& [name, handle] : world.roster) {
        services_.screens.page(world.characters[handle]).say(key, {.amount = amount});
    }
    for (const world::CharacterHandle handle : world.community.consoles) {
        services_.screens.page(world.characters[handle]).say(key, {.amount = amount});
    }
}

} // namespace ninefold::game

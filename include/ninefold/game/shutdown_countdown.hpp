#pragma once

#include "ninefold/game/platform.hpp"
#include "ninefold/view/screen.hpp"

namespace ninefold::game {

/// Stops the server at a set time, and warns everyone who is playing as that time draws near.
class ShutdownCountdown {
public:
    ShutdownCountdown(const world::World& world, view::Screens& screens, Platform& platform)
        : world_(world), screens_(screens), platform_(platform) {}

    void start(Duration delay);
    /// Says whether a countdown was running.
    bool cancel();

    /// Gives the warning that is due, or stops the server.
    void advance();
    [[nodiscard]] Instant next_due() const { return next_due_; }

private:
    void tell_everyone(MessageKey key, std::int64_t amount = 0);

    const world::World& world_;
    view::Screens& screens_;
    Platform& platform_;
    Instant stops_ = never;
    Instant next_due_ = never;
};

} // namespace ninefold::game

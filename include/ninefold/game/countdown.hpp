#pragma once

#include "ninefold/commands/administration.hpp"
#include "ninefold/game/services.hpp"

namespace ninefold::game {

/// Stops or restarts the server at a set time, and warns everyone as that time draws near.
class Countdown {
public:
    explicit Countdown(const Services& services) : services_(services) {}

    void start(const world::Character& asker, commands::Ending to, Duration delay);

    /// Says whether a countdown was running.
    bool cancel();

    /// Gives the warning that is due, or has the server stop or restart.
    void advance();
    [[nodiscard]] Instant next_due() const { return next_due_; }

    /// Tells the staff how a restart went, and the players too if they were warned of it.
    void restart_ended(const std::string& fault);

    NINEFOLD_SOME_FIELDS(to_, ends_, next_due_, warned_, askers_)

private:
    void tell_everyone(MessageKey key, std::int64_t amount = 0);

    const Services& services_;
    commands::Ending to_{};
    Instant ends_ = never;
    Instant next_due_ = never;
    bool warned_ = false;
    std::vector<world::CharacterHandle> askers_;
};

} // namespace ninefold::game

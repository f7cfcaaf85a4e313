#pragma once

#include "ninefold/content/load.hpp"

#include <functional>

namespace ninefold::game {

/// What a game needs from the process that runs it.
class Platform {
public:
    using Job = std::function<void()>;

    virtual ~Platform() = default;

    /// Runs `work` off the game's thread, and afterwards `then` on it.
    virtual void in_background(Job work, Job then) = 0;
    /// Called in the background.
    virtual content::Loaded read_data(std::shared_ptr<Symbols> symbols) = 0;

    /// Called in the background. True only if `read_data` would read just this.
    virtual bool still_holds(const content::DataFiles& /*source*/) { return false; }

    /// A reload has changed these.
    virtual void apply(const content::ServerSettings& settings) = 0;
    /// Reads any TLS certificate again. Throws `std::runtime_error`, and then keeps the old one.
    virtual void renew_certificate(const content::ServerSettings& settings) = 0;
    /// Saves and stops, though not before this call has returned.
    virtual void stop() = 0;

    /// Has the program on disk take over, and later tells `Game::restart_ended`.
    virtual void replace_program() = 0;
};

} // namespace ninefold::game

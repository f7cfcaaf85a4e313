#pragma once

#include "ninefold/content/server_settings.hpp"
#include "ninefold/core/timer_queue.hpp"

#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>

namespace ninefold::accounts {

/// Lets each guesser try one password at a time, and makes it wait after a wrong one.
/// Nothing is counted against a name, so no one can lock its owner out.
///
/// Only a few guesses are hashed at once. The rest wait here, guesser by guesser in turn, where one
/// whose owner hangs up costs nothing more.
class GuessGate {
public:
    using Action = std::function<void()>;

    /// Calls `guess` at the guesser's turn, unless `owner` has gone by then. Each guess must be
    /// followed by `release` or `penalise`.
    void enter(const std::string& guesser, std::weak_ptr<void> owner, Action guess);
    void release(const std::string& guesser);
    /// Keeps the turn for a while, then releases it and calls `after`.
    void penalise(const std::string& guesser, Instant now, const content::ServerSettings& settings,
                  Action after);

    void advance(Instant now);
    [[nodiscard]] Instant next_due() const { return timers_.next_due(); }

private:
    struct Waiter {
        std::weak_ptr<void> owner;
        Action guess;
    };

    struct Guesser {
        std::list<Waiter> waiting;
        /// It is in the line, having a guess checked, or serving a penalty.
        bool busy = false;
        /// The last wait, or zero for a guesser with nothing held against it.
        Duration penalty{};
        int wrong_guesses = 0;
    };

    void line_up(const std::string& guesser);
    void admit();
    void dismiss(const std::string& guesser);
    void forgive(const std::string& guesser, int wrong_guesses);

    std::unordered_map<std::string, Guesser> guessers_;
    std::deque<std::string> line_;
    int being_checked_ = 0;
    TimerQueue<Action> timers_;
};

} // namespace ninefold::accounts

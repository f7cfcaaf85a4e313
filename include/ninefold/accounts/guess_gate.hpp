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

/// Slows the guessing of passwords. A guesser, which is usually an address, may try one password at
/// a time, and must wait after a wrong one. Nothing is counted against a character's name, so no
/// one can lock its owner out.
///
/// Only a few guesses are hashed at once. The rest wait here while the guessers take turns, so a
/// guess from a connection that has since closed is never hashed.
class GuessGate {
public:
    using Action = std::function<void()>;

    /// Calls `guess` at the guesser's turn, unless `owner` has gone by then. Each guess must be
    /// followed by `release` or `penalise`.
    void enter(const std::string& guesser, std::weak_ptr<void> owner, Action guess);
    void release(const std::string& guesser);
    /// Ends a wrong guess. The guesser is held back for a delay that doubles each time, and then
    /// `after` is called.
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
        /// This is true while the guesser is queued, is having a guess checked, or is being held
        /// back.
        bool busy = false;
        /// The delay after its last wrong guess, or zero if it has made none lately.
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

#pragma once

#include "ninefold/content/server_settings.hpp"
#include "ninefold/core/handle.hpp"
#include "ninefold/core/timer_queue.hpp"

#include <deque>
#include <functional>
#include <unordered_map>

namespace ninefold::accounts {

struct Session;

/// Slows the guessing of passwords. A guesser, which is usually an address, may try one password at
/// a time, and must wait after a wrong one. Nothing is counted against a character's name, so no
/// one can lock its owner out.
///
/// Only a few guesses are hashed at once. The rest wait here while the guessers take turns, so a
/// guess from a connection that has since closed is never hashed.
class GuessGate {
public:
    struct Callbacks {
        std::function<bool(Handle<Session>)> is_open;
        /// Each turn must be followed by `release` or `penalise`.
        std::function<void(Handle<Session>)> take_turn;
        std::function<void(Handle<Session>)> end_penalty;
    };

    explicit GuessGate(Callbacks callbacks) : callbacks_(std::move(callbacks)) {}

    void enter(const std::string& guesser, Handle<Session> session);
    void release(const std::string& guesser);

    /// Ends a wrong guess. The guesser is held back for a delay that doubles each time.
    void penalise(const std::string& guesser, Handle<Session> session, Instant now,
                  const content::ServerSettings& settings);

    /// While it is held, no one is given a turn.
    void hold(bool held);

    void advance(Instant now);
    [[nodiscard]] Instant next_due() const { return timers_.next_due(); }

    NINEFOLD_SOME_FIELDS(guessers_, line_, timers_)

private:
    struct Guesser {
        std::vector<Handle<Session>> waiting;
        /// This is true while the guesser is queued, is having a guess checked, or is being held
        /// back.
        bool busy = false;
        /// The delay after its last wrong guess, or zero if it has made none lately.
        Duration penalty{};
        int wrong_guesses = 0;

        NINEFOLD_FIELDS(waiting, busy, penalty, wrong_guesses)
    };

    /// The end of a session's penalty; or with no session, of the memory of so many wrong guesses.
    struct Expiry {
        std::string guesser;
        Handle<Session> session;
        int wrong_guesses = 0;

        NINEFOLD_FIELDS(guesser, session, wrong_guesses)
    };

    std::vector<Handle<Session>>& waiting_for(const std::string& guesser);
    void line_up(const std::string& guesser);
    void admit();
    void dismiss(const std::string& guesser);
    void forgive(const std::string& guesser, int wrong_guesses);

    Callbacks callbacks_;
    std::unordered_map<std::string, Guesser> guessers_;
    std::deque<std::string> line_;
    int being_checked_ = 0;
    bool held_ = false;
    TimerQueue<Expiry> timers_;
};

} // namespace ninefold::accounts

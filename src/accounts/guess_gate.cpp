#include "ninefold/accounts/guess_gate.hpp"

#include <algorithm>

namespace ninefold::accounts {
namespace {

// Only time clears a penalty. If a right password did, an attacker could log in to a character of
// their own between guesses.
constexpr std::chrono::minutes forgiven_after{15};
/// This many checks at once are enough to keep every hashing thread busy.
constexpr int most_checked_at_once = 8;

} // namespace

std::vector<Handle<Session>>& GuessGate::waiting_for(const std::string& guesser) {
    std::vector<Handle<Session>>& waiting = guessers_[guesser].waiting;
    std::erase_if(waiting, std::not_fn(callbacks_.is_open));
    return waiting;
}

void GuessGate::enter(const std::string& guesser, Handle<Session> session) {
    waiting_for(guesser).push_back(session);
    if (!guessers_[guesser].busy) {
        line_up(guesser);
    }
}

void GuessGate::hold(bool held) {
    held_ = held;
    admit();
}

void GuessGate::line_up(const std::string& guesser) {
    guessers_[guesser].busy = true;
    line_.push_back(guesser);
    admit();
}

void GuessGate::admit() {
    while (!held_ && being_checked_ < most_checked_at_once && !line_.empty()) {
        const std::string guesser = std::move(line_.front());
        line_.pop_front();
        std::vector<Handle<Session>>& waiting = waiting_for(guesser);
        if (waiting.empty()) {
            dismiss(guesser);
            continue;
        }
        const Handle<Session> next = waiting.front();
        waiting.erase(waiting.begin());
        ++being_checked_;
        callbacks_.take_turn(next);
    }
}

void GuessGate::dismiss(const std::string& guesser) {
    Guesser& entry = guessers_[guesser];
    entry.busy = false;
    if (entry.penalty == Duration::zero()) {
        guessers_.erase(guesser);
    }
}

void GuessGate::release(const std::string& guesser) {
    --being_checked_;
    line_up(guesser);
}

void GuessGate::penalise(const std::string& guesser, Handle<Session> session, Instant now,
                         const content::ServerSettings& settings) {
    Guesser& entry = guessers_[guesser];
    entry.penalty =
        std::max(settings.guess_delay, std::min(entry.penalty * 2, settings.longest_guess_delay));
    timers_.add(now + entry.penalty, {guesser, session});
    timers_.add(now + entry.penalty + forgiven_after, {guesser, {}, ++entry.wrong_guesses});
    --being_checked_;
    admit();
}

void GuessGate::forgive(const std::string& guesser, int wrong_guesses) {
    const auto found = guessers_.find(guesser);
    if (found == guessers_.end() || found->second.wrong_guesses != wrong_guesses) {
        return;
    }
    found->second.penalty = Duration::zero();
    if (!found->second.busy) {
        guessers_.erase(found);
    }
}

void GuessGate::advance(Instant now) {
    while (timers_.next_due() <= now) {
        const Expiry expiry = timers_.take();
        if (!expiry.session) {
            forgive(expiry.guesser, expiry.wrong_guesses);
            continue;
        }
        line_up(expiry.guesser);
        if (callbacks_.is_open(expiry.session)) {
            callbacks_.end_penalty(expiry.session);
        }
    }
}

} // namespace ninefold::accounts

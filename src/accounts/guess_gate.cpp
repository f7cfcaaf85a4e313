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

void GuessGate::enter(const std::string& guesser, std::weak_ptr<void> owner, Action guess) {
    Guesser& entry = guessers_[guesser];
    entry.waiting.remove_if([](const Waiter& waiter) { return waiter.owner.expired(); });
    entry.waiting.push_back({std::move(owner), std::move(guess)});
    if (!entry.busy) {
        line_up(guesser);
    }
}

void GuessGate::line_up(const std::string& guesser) {
    guessers_[guesser].busy = true;
    line_.push_back(guesser);
    admit();
}

void GuessGate::admit() {
    while (being_checked_ < most_checked_at_once && !line_.empty()) {
        const std::string guesser = std::move(line_.front());
        line_.pop_front();
        std::list<Waiter>& waiting = guessers_[guesser].waiting;
        waiting.remove_if([](const Waiter& waiter) { return waiter.owner.expired(); });
        if (waiting.empty()) {
            dismiss(guesser);
            continue;
        }
        const Waiter next = std::move(waiting.front());
        waiting.pop_front();
        ++being_checked_;
        next.guess();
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

void GuessGate::penalise(const std::string& guesser, Instant now,
                         const content::ServerSettings& settings, Action after) {
    Guesser& entry = guessers_[guesser];
    entry.penalty =
        std::max(settings.guess_delay, std::min(entry.penalty * 2, settings.longest_guess_delay));
    timers_.add(now + entry.penalty, [this, guesser, after = std::move(after)] {
        line_up(guesser);
        after();
    });
    timers_.add(now + entry.penalty + forgiven_after,
                [this, guesser, count = ++entry.wrong_guesses] { forgive(guesser, count); });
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
        timers_.take()();
    }
}

} // namespace ninefold::accounts

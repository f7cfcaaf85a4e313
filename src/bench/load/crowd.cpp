#include "crowd.hpp"

#include "town.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ninefold::bench {
namespace {

/// For the rounds from `first` on. One that was dropped makes all those after it a period late.
void note_lateness(const std::vector<Microseconds>& rounds, std::size_t first, Observations& seen) {
    if (rounds.size() <= first) {
        return;
    }
    std::vector<double> offsets;
    offsets.reserve(rounds.size());
    for (const Microseconds came : rounds) {
        offsets.push_back((came - rounds.front() - round_period * std::ssize(offsets)).count());
    }
    const double earliest = std::ranges::min(offsets);
    for (std::size_t round = first; round < offsets.size(); ++round) {
        seen.lateness.push_back(offsets[round] - earliest);
    }
    seen.drift.push_back(offsets.back() - offsets[first]);
}

bool is_fighter(std::size_t player) {
    return player % 2 == 0;
}

} // namespace

Crowd::Crowd(int port, int players, Entry entry) {
    constexpr int logins_at_once = 100;
    for (int player = 0; player < players; ++player) {
        typists_.emplace_back(io_, port, answers_)
            .type(entry == Entry::log_in ? login_of(Role::citizen, player) : "look", "Exits:");
        if ((player + 1) % logins_at_once == 0 || player + 1 == players) {
            await_answers(io_, typists_);
        }
    }
}

// It never sleeps. A timer would bunch the commands together, and the server would pay for waking
// its client, which no real server does.
void Crowd::in_turn(Clock::time_point start, Clock::duration span, const auto& act) {
    for (std::size_t player = 0; player < typists_.size(); ++player) {
        const auto due = start + span * static_cast<long>(player) / std::ssize(typists_);
        do {
            io_.poll();
        } while (Clock::now() < due);
        act(player);
    }
}

void Crowd::start_fights() {
    in_turn(Clock::now(), round_period, [this](std::size_t player) {
        if (is_fighter(player)) {
            typists_[player].type(attack, health_line);
        }
    });
    await_answers(io_, typists_);
}

Observations Crowd::play(std::chrono::seconds length) {
    Observations seen;
    const auto type_something = [&](std::size_t player) {
        const std::size_t command = random_.next() % mix.size();
        if (typists_[player].is_waiting()) {
            ++seen.skipped;
        } else {
            typists_[player].type_from_mix(mix[command].walks && is_fighter(player) ? 0 : command);
        }
    };
    std::vector<std::size_t> rounds_before;
    rounds_before.reserve(typists_.size());
    for (const LoadClient& typist : typists_) {
        rounds_before.push_back(typist.rounds.size());
    }
    answers_ = {};
    const auto start = Clock::now();
    for (std::chrono::seconds passed{0}; passed < length; ++passed) {
        in_turn(start + passed, std::chrono::seconds{1}, type_something);
    }
    await_answers(io_, typists_);
    for (std::size_t player = 0; player < typists_.size(); ++player) {
        note_lateness(typists_[player].rounds, rounds_before[player], seen);
    }
    seen.answers = std::exchange(answers_, {});
    return seen;
}

} // namespace ninefold::bench

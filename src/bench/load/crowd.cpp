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

/// Each pair, of a fighter and a walker, has the same.
Link link_of(std::size_t player, Load load) {
    using enum Link;
    constexpr std::array shares{compressed, tls, compressed, browser, compressed,
                                compressed, tls, compressed, plain,   compressed};
    return load == Load::plain ? plain : shares[player / 2 % shares.size()];
}

} // namespace

int Crowd::admit(Link link, const Ports& ports, Entry entry) {
    constexpr int logins_at_once = 100;
    int admitted = 0;
    for (std::size_t player = 0; player < by_number_.size(); ++player) {
        if (link_of(player, load_) != link) {
            continue;
        }
        by_number_[player] = &typists_.emplace_back(io_, ports, answers_, link);
        typists_.back().type(
            entry == Entry::log_in ? login_of(Role::citizen, static_cast<int>(player)) : "look",
            "Exits:");
        if (++admitted % logins_at_once == 0) {
            await_answers(io_, typists_);
        }
    }
    await_answers(io_, typists_);
    return admitted;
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
            by_number_[player]->type(attack, health_line);
        }
    });
    await_answers(io_, typists_);
}

Observations Crowd::play(std::chrono::seconds length) {
    const std::chrono::seconds pace{load_ == Load::real ? 3 : 1};
    Observations seen{.length = length / pace * pace};
    auto gossip_due = Clock::now();
    const auto type_something = [&](std::size_t player) {
        LoadClient& typist = *by_number_[player];
        const std::size_t command = random_.next() % mix.size();
        if (typist.is_waiting()) {
            ++seen.skipped;
        } else if (load_ == Load::real && Clock::now() >= gossip_due) {
            typist.type_gossip();
            gossip_due += round_period;
        } else {
            typist.type_from_mix(mix[command].walks && is_fighter(player) ? 0 : command);
        }
    };
    std::vector<std::size_t> rounds_before;
    rounds_before.reserve(typists_.size());
    for (const LoadClient& typist : typists_) {
        rounds_before.push_back(typist.rounds.size());
    }
    answers_ = {};
    const auto start = Clock::now();
    for (std::chrono::seconds passed{0}; passed < seen.length; passed += pace) {
        in_turn(start + passed, pace, type_something);
    }
    await_answers(io_, typists_);
    for (std::size_t player = 0; player < typists_.size(); ++player) {
        note_lateness(typists_[player].rounds, rounds_before[player], seen);
    }
    seen.answers = std::exchange(answers_, {});
    return seen;
}

} // namespace ninefold::bench

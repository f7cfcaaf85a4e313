#pragma once

#include "load_client.hpp"

#include "ninefold/core/random.hpp"

#include <deque>

namespace ninefold::bench {

/// What a crowd saw in one period of play. Times are in microseconds.
struct Observations {
    Answers answers;
    /// How much later each round came than the same fighter's most punctual one, in any period.
    std::vector<double> lateness;
    /// For each fighter, the lateness of its last round less that of its first.
    std::vector<double> drift;
    /// Commands that were due while the one before was still unanswered.
    int skipped = 0;
    std::chrono::seconds length{};
};

/// Players on loopback, whose commands are evenly spread.
/// Every call throws if one of them loses its connection.
class Crowd {
public:
    enum class Entry : std::uint8_t { log_in, just_connect };

    Crowd(Load load, int players) : load_(load), by_number_(static_cast<std::size_t>(players)) {}

    /// Brings in all who have this link, and gives how many they are.
    int admit(Link link, const Ports& ports, Entry entry);

    /// Makes every second player attack, spread over one round.
    void start_fights();
    /// Its length is rounded down to a whole number of each player's commands.
    Observations play(std::chrono::seconds length);
    /// No one types, and the fights go on.
    void listen(std::chrono::seconds length) { io_.run_for(length); }

private:
    using Clock = std::chrono::steady_clock;

    /// Gives each player a turn, at even steps through `span`.
    void in_turn(Clock::time_point start, Clock::duration span, const auto& act);

    asio::io_context io_{1};
    Answers answers_;
    std::deque<LoadClient> typists_;
    Load load_;
    std::vector<LoadClient*> by_number_;
    Random random_{1};
};

} // namespace ninefold::bench

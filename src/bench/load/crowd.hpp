#pragma once

#include "mix.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <vector>

namespace ninefold::bench {

/// What a crowd saw in one spell of play. Times are in microseconds.
struct Observations {
    std::vector<double> round_trips;
    /// How much later each round came than the same fighter's most punctual one.
    std::vector<double> lateness;
    /// For each fighter, the lateness of its last round less that of its first.
    std::vector<double> drift;
    /// Commands that were due while the one before was still unanswered.
    int skipped = 0;
    AnswerSizes answer_bytes{};
    std::array<std::size_t, mix.size()> answers{};
};

inline constexpr std::chrono::seconds round_period{2};

/// Players on loopback who each type one command a second, evenly spread over the second.
/// Every call throws if one of them loses its connection.
class Crowd {
public:
    enum class Entry : std::uint8_t { log_in, just_connect };

    /// Returns once everyone is in.
    Crowd(int port, int players, Entry entry);
    ~Crowd();

    /// Makes every second player attack, spread over one round.
    void start_fights();
    Observations play(std::chrono::seconds length);

private:
    struct Members;
    std::unique_ptr<Members> members_;
};

} // namespace ninefold::bench

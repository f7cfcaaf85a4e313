#pragma once

#include "app/game_folders.hpp"

#include "ninefold/core/random.hpp"

#include <atomic>
#include <chrono>
#include <map>
#include <thread>

namespace ninefold::testing {

/// A bot at the fair that trades, shops, loots and dies, on a thread of its own, until the server
/// goes. Now and then it sets its title to the next number, so a save shows how far it had got.
class Trader {
public:
    using Clock = std::chrono::steady_clock;

    struct Orders {
        int port = 0;
        std::string name;
        std::vector<std::string> partners;
        std::uint64_t seed = 0;
        int last_stamp = 0;
        bool saves = false;
    };

    struct Diary {
        /// When the server had answered each new title.
        std::map<int, Clock::time_point> stamped;
        /// The newest title when it was last told "Saved.".
        int confirmed = 0;
        /// How often each of `Trader::activities` worked.
        std::map<std::string, int> activities;
    };

    /// What a trader does, and the words that show it worked.
    static const std::map<std::string, std::string>& activities();

    explicit Trader(Orders orders);

    int lines_typed() const { return lines_typed_; }
    bool has_stopped() const { return stopped_; }
    /// Waits for its connection to end.
    const Diary& finish();

private:
    void play();
    void run_errand(LoggedInClient& self);
    std::string choose_line();
    void type(LoggedInClient& self, const std::string& line);

    Orders orders_;
    Random random_;
    Diary diary_;
    bool in_ring_ = false;
    std::atomic<int> lines_typed_ = 0;
    std::atomic<bool> stopped_ = false;
    std::jthread thread_;
};

} // namespace ninefold::testing

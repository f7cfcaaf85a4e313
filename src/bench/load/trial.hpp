#pragma once

#include "crowd.hpp"
#include "meter.hpp"

#include <filesystem>
#include <string>

namespace ninefold::bench {

struct Setup {
    std::string program;
    std::filesystem::path data;
    std::chrono::seconds length;
    WorkerCore workers;
    Load load;
    bool records;
    /// Only the upsets with this in their names are tried.
    std::string upset;
};

/// One period of play, and the server's microseconds of CPU for each command in it.
struct Period {
    Observations seen;
    double thread_cpu = 0;
    double process_cpu = 0;
    /// The share of a core that the main thread took.
    double load = 0;
};

/// A period of fighting, with an upset beside it.
struct UpsetPeriod {
    std::string_view name;
    std::string account;
    /// Empty if the upset pauses the game.
    std::vector<double> lateness;
    /// The growth in resident memory over each half of it.
    double early_kib = 0;
    double late_kib = 0;
};

struct Trial {
    /// The share of a core that the server takes with no one connected.
    double idle_load = 0;
    Period peace;
    Period war;
    double kib_per_player = 0;
    /// For each kind of link, as its players log in.
    std::array<double, links.size()> kib_at_login{};
    std::vector<UpsetPeriod> upsets;
};

enum class Extent : std::uint8_t { usual_load, everything };

[[nodiscard]] Trial try_ninefold(const Setup& setup, int players, Extent extent);
/// It makes the writes that Ninefold made in that trial.
[[nodiscard]] Trial try_bare(const Setup& setup, int players, const Trial& to_match);

} // namespace ninefold::bench

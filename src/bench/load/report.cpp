#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace ninefold::bench {
namespace {

double percentile(std::vector<double> values, double percent) {
    if (values.empty()) {
        throw std::runtime_error("the run was too short to measure anything");
    }
    std::ranges::sort(values);
    const double rank = std::ceil(percent / 100 * static_cast<double>(values.size()));
    return values[static_cast<std::size_t>(rank) - 1];
}

double percent_late(const std::vector<double>& lateness) {
    return 100 * percentile(lateness, 99) / Microseconds(round_period).count();
}

std::string describe_lateness(const std::vector<double>& lateness) {
    return fmt::format("{:>9.3f}% of a round (median {:.0f} us, worst {:.0f} us)",
                       percent_late(lateness), percentile(lateness, 50), percentile(lateness, 100));
}

class Scoreboard {
public:
    static void note(std::string_view what, std::string_view figures) {
        fmt::print("{:<34}{}\n", what, figures);
    }

    void judge(std::string_view what, std::string_view figures, double figure, double target) {
        all_met = all_met && figure <= target;
        note(what, fmt::format("{}; target {}: {}", figures, target,
                               figure <= target ? "met" : "MISSED"));
    }

    void judge_lateness(std::string_view what, const std::vector<double>& lateness) {
        judge(what, describe_lateness(lateness), percent_late(lateness), 0.1);
    }

    bool all_met = true;
};

std::string compared(double ours, double least) {
    return fmt::format("{:>9.1f} us, bare {:.1f} us, ratio {:.2f}", ours, least, ours / least);
}

} // namespace

bool report(const Trial& full, const Trial& tenth, const Period& bare, const Trial& sociable) {
    Scoreboard board;
    const double trip = percentile(full.war.seen.answers.round_trips, 50);
    const double bare_trip = percentile(bare.seen.answers.round_trips, 50);
    board.judge("Median round trip", compared(trip, bare_trip), trip / bare_trip, 2);
    const std::vector<double>& trips = full.war.seen.answers.round_trips;
    const std::vector<double>& hearings = full.war.seen.answers.hearings;
    Scoreboard::note("Round trip, 99th percentile",
                     fmt::format("{:>9.0f} us", percentile(trips, 99)));
    Scoreboard::note("An onlooker's wait for a say",
                     fmt::format("{:>9.0f} us, 99th percentile {:.0f} us", percentile(hearings, 50),
                                 percentile(hearings, 99)));
    board.judge("Game thread's CPU for a command", compared(full.peace.thread_cpu, bare.thread_cpu),
                full.peace.thread_cpu / bare.thread_cpu, 1.5);
    Scoreboard::note("Process's CPU for a command",
                     compared(full.peace.process_cpu, bare.process_cpu));
    Scoreboard::note(fmt::format("Against bare with {:.2f} writes too",
                                 full.peace.seen.answers.writes_per_command()),
                     compared(full.peace.thread_cpu, sociable.peace.thread_cpu));

    board.judge_lateness("Lateness, 99th percentile", full.war.seen.lateness);
    Scoreboard::note("Bare, with those writes", describe_lateness(sociable.war.seen.lateness));
    Scoreboard::note("Game thread's load in the fights",
                     fmt::format("{:>9.0f}%", 100 * full.war.load));
    Scoreboard::note("Median drift",
                     fmt::format("{:>9.1f} us", percentile(full.war.seen.drift, 50)));
    board.judge("Memory for a player", fmt::format("{:>9.1f} KiB", full.kib_per_player),
                full.kib_per_player, 10);
    const double growth = 100 * (full.war.process_cpu / tenth.war.process_cpu - 1);
    board.judge("CPU for a player", fmt::format("{:>+9.1f}% from a tenth of the players", growth),
                growth, 20);
    const int skipped = full.peace.seen.skipped + full.war.seen.skipped;
    board.judge("Commands skipped", fmt::format("{:>9}", skipped), skipped, 0);
    Scoreboard::note("With no one connected",
                     fmt::format("{:>9.3f}% of a core", 100 * full.idle_load));

    for (const UpsetPeriod& upset : full.upsets) {
        board.judge_lateness(fmt::format("Lateness beside {}", upset.name), upset.lateness);
        Scoreboard::note("", fmt::format("{}; memory grew by {:.0f} KiB, and then by {:.0f}",
                                         upset.account, upset.early_kib, upset.late_kib));
    }
    return board.all_met;
}

} // namespace ninefold::bench

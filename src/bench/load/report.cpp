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

    void judge_lateness(std::string_view what, const std::vector<double>& lateness, double target) {
        judge(what, describe_lateness(lateness), percent_late(lateness), target);
    }

    bool all_met = true;
};

std::string compared(double ours, double least) {
    return fmt::format("{:>9.1f} us, bare {:.1f} us, ratio {:.2f}", ours, least, ours / least);
}

} // namespace

bool report(const Trial& ours, const Trial& bare, Load load) {
    Scoreboard board;
    const auto judge_ratio = [&](std::string_view what, double figure, double least,
                                 double target) {
        board.judge(what, compared(figure, least), figure / least, target);
    };
    const Answers& answers = ours.war.seen.answers;
    const Answers& bare_answers = bare.war.seen.answers;
    judge_ratio("Median round trip", percentile(answers.round_trips, 50),
                percentile(bare_answers.round_trips, 50), 1.3);
    Scoreboard::note(
        "Round trip, 99th percentile",
        compared(percentile(answers.round_trips, 99), percentile(bare_answers.round_trips, 99)));
    Scoreboard::note("An onlooker's wait for a say",
                     fmt::format("{:>9.0f} us, 99th percentile {:.0f} us",
                                 percentile(answers.hearings, 50),
                                 percentile(answers.hearings, 99)));
    judge_ratio("Game thread's CPU for a command", ours.war.thread_cpu, bare.war.thread_cpu, 1.25);
    Scoreboard::note("The same in peace", compared(ours.peace.thread_cpu, bare.peace.thread_cpu));
    Scoreboard::note("Process's CPU for a command",
                     compared(ours.war.process_cpu, bare.war.process_cpu));
    Scoreboard::note(
        "Game thread's load in the fights",
        fmt::format("{:>9.0f}%, bare {:.0f}%", 100 * ours.war.load, 100 * bare.war.load));
    board.judge_lateness("Lateness, 99th percentile", ours.war.seen.lateness, 0.1);
    Scoreboard::note("The bare server's", describe_lateness(bare.war.seen.lateness));
    Scoreboard::note("Median drift",
                     fmt::format("{:>9.1f} us", percentile(ours.war.seen.drift, 50)));
    const std::string memory = fmt::format("{:>9.1f} KiB", ours.kib_per_player);
    if (load == Load::plain) {
        board.judge("Memory for a player", memory, ours.kib_per_player, 10);
    } else {
        Scoreboard::note("Memory for a player", fmt::format("{}; at login, plain {:.1f}", memory,
                                                            fmt::join(ours.kib_at_login, ", ")) +
                                                    " for MCCP2, TLS and a browser");
        const double slowest =
            percentile(answers.gossip_waits, 100) / Microseconds(round_period).count();
        board.judge("Gossip reaches everyone in", fmt::format("{:>9.2f} rounds", slowest), slowest,
                    1);
    }
    const int skipped = ours.peace.seen.skipped + ours.war.seen.skipped;
    board.judge("Commands skipped", fmt::format("{:>9}", skipped), skipped, 0);
    if (!ours.upsets.empty()) {
        Scoreboard::note("With no one connected",
                         fmt::format("{:>9.3f}% of a core", 100 * ours.idle_load));
    }
    for (const UpsetPeriod& upset : ours.upsets) {
        if (upset.lateness.empty()) {
            Scoreboard::note(upset.name, upset.account);
            continue;
        }
        board.judge_lateness(fmt::format("Lateness beside {}", upset.name), upset.lateness, 0.25);
        Scoreboard::note("", fmt::format("{}; memory grew by {:.0f} KiB, and then by {:.0f}",
                                         upset.account, upset.early_kib, upset.late_kib));
    }
    return board.all_met;
}

} // namespace ninefold::bench

// Puts the same load on Ninefold and on a bare server, and compares them. scripts/bench runs it.

#include "app/process.hpp"
#include "bare_server.hpp"
#include "crowd.hpp"
#include "support/scratch_folder.hpp"
#include "town.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace ninefold::bench {
namespace {

using testing::Program;

struct Setup {
    std::string program;
    std::filesystem::path data;
    std::chrono::seconds length;
};

/// One spell of play, and the server's microseconds of CPU for each command in it.
struct Spell {
    Observations seen;
    double thread_cpu = 0;
    double process_cpu = 0;
};

struct Trial {
    Spell peace;
    Spell war;
    double kib_per_player = 0;
};

double percentile(std::vector<double> values, double percent) {
    if (values.empty()) {
        throw std::runtime_error("the run was too short to measure anything");
    }
    std::ranges::sort(values);
    const double rank = std::ceil(percent / 100 * static_cast<double>(values.size()));
    return values[static_cast<std::size_t>(rank) - 1];
}

double figure_in_proc(const Program& server, std::string_view file, int position) {
    std::ifstream figures(fmt::format("/proc/{}/{}", server.id(), file));
    double figure = 0;
    for (int read = 0; read <= position; ++read) {
        if (!(figures >> figure)) {
            throw std::runtime_error(fmt::format("cannot read the server's {}", file));
        }
    }
    return figure;
}

double resident_kib(const Program& server) {
    return figure_in_proc(server, "statm", 1) * static_cast<double>(::sysconf(_SC_PAGESIZE)) / 1024;
}

double main_thread_cpu(const Program& server) {
    return figure_in_proc(server, "schedstat", 0) / 1e3;
}

double whole_process_cpu(const Program& server) {
    clockid_t clock = 0;
    timespec used{};
    ::clock_getcpuclockid(server.id(), &clock);
    ::clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

Spell measure(const Program& server, Crowd& crowd, std::chrono::seconds length) {
    const double thread_before = main_thread_cpu(server);
    const double process_before = whole_process_cpu(server);
    Spell spell{crowd.play(length)};
    const auto commands = static_cast<double>(spell.seen.round_trips.size());
    spell.thread_cpu = (main_thread_cpu(server) - thread_before) / commands;
    spell.process_cpu = (whole_process_cpu(server) - process_before) / commands;
    return spell;
}

Trial try_ninefold(const Setup& setup, int players) {
    fmt::print(stderr, "Ninefold, with {} players...\n", players);
    const testing::ScratchFolder town;
    build_town(town.path(), setup.data, players);
    Program server({"serve", "--port", "0", "--seed", "1", "--data", town.path() / "data",
                    "--state", town.path() / "state"},
                   {setup.program});
    const int port = server.port();
    const double empty = resident_kib(server);

    Crowd crowd(port, players, Crowd::Entry::log_in);
    crowd.play(std::chrono::seconds{1}); // The logins' own saves end meanwhile.
    Trial trial{.peace = measure(server, crowd, setup.length)};
    crowd.start_fights();
    trial.war = measure(server, crowd, setup.length);
    if (std::ssize(trial.war.seen.lateness) < players / 2 * (setup.length / round_period - 1)) {
        throw std::runtime_error("the fights did not last, or fell far behind");
    }
    trial.kib_per_player = (resident_kib(server) - empty) / players;
    return trial;
}

Spell try_bare(const Setup& setup, int players, const Observations& to_match) {
    fmt::print(stderr, "The bare server, with {} players...\n", players);
    std::vector<std::string> words{"bare"};
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const std::size_t answers = std::max<std::size_t>(to_match.answers[i], 1);
        words.push_back(std::to_string(to_match.answer_bytes[i] / answers));
    }
    Program server(words, {"/proc/self/exe"});
    Crowd crowd(server.port(), players, Crowd::Entry::just_connect);
    crowd.play(std::chrono::seconds{1});
    return measure(server, crowd, setup.length);
}

/// Prints the figures, and gives whether every target was met.
bool report(const Trial& full, const Trial& tenth, const Spell& bare) {
    bool all_met = true;
    const auto verdict = [&all_met](double figure, double target) {
        all_met = all_met && figure <= target;
        return fmt::format("target {}: {}", target, figure <= target ? "met" : "MISSED");
    };
    const auto compare = [](std::string_view what, double ours, double least) {
        return fmt::format("{:<34}{:>9.1f} us, bare {:.1f} us, ratio {:.2f}", what, ours, least,
                           ours / least);
    };
    const double trip = percentile(full.war.seen.round_trips, 50);
    const double bare_trip = percentile(bare.seen.round_trips, 50);
    fmt::print("{}; {}\n", compare("Median round trip", trip, bare_trip),
               verdict(trip / bare_trip, 2));
    fmt::print("{}; {}\n",
               compare("Game thread's CPU for a command", full.peace.thread_cpu, bare.thread_cpu),
               verdict(full.peace.thread_cpu / bare.thread_cpu, 1.5));
    fmt::print("{}\n",
               compare("Process's CPU for a command", full.peace.process_cpu, bare.process_cpu));

    const double period = std::chrono::duration<double, std::micro>(round_period).count();
    const double late = 100 * percentile(full.war.seen.lateness, 99) / period;
    const double growth = 100 * (full.war.process_cpu / tenth.war.process_cpu - 1);
    fmt::print("{:<34}{:>9.3f} % of a round; {}\n", "Lateness, 99th percentile", late,
               verdict(late, 0.1));
    fmt::print("{:<34}{:>9.1f} us\n", "Median drift", percentile(full.war.seen.drift, 50));
    fmt::print("{:<34}{:>9.1f} KiB; {}\n", "Memory for a player", full.kib_per_player,
               verdict(full.kib_per_player, 10));
    fmt::print("{:<34}{:>+9.1f} % from a tenth of the players; {}\n", "CPU for a player", growth,
               verdict(growth, 20));
    const int skipped = full.peace.seen.skipped + full.war.seen.skipped;
    fmt::print("{:<34}{:>9}; {}\n", "Commands skipped", skipped, verdict(skipped, 0));
    return all_met;
}

int run(const std::vector<std::string>& words) {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);

    if (words.size() == mix.size() + 1 && words[0] == "bare") {
        AnswerSizes sizes{};
        std::transform(words.begin() + 1, words.end(), sizes.begin(),
                       [](const std::string& size) { return std::stoul(size); });
        serve_bare(sizes);
        return 0;
    }
    if (words.size() != 4) {
        fmt::print(stderr, "usage: ninefold_bench_load PROGRAM DATA PLAYERS SECONDS\n");
        return 2;
    }
    const Setup setup{words[0], words[1], std::chrono::seconds{std::stoi(words[3])}};
    const int players = std::stoi(words[2]);
    const Trial tenth = try_ninefold(setup, players / 10);
    const Trial full = try_ninefold(setup, players);
    return report(full, tenth, try_bare(setup, players, full.war.seen)) ? 0 : 1;
}

} // namespace
} // namespace ninefold::bench

int main(int argc, char** argv) {
    try {
        return ninefold::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}

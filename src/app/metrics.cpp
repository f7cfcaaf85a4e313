#include "metrics.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

namespace ninefold::app {
namespace {

std::uint64_t resident_bytes() {
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

} // namespace

std::string metrics_of(game::Game& game) {
    std::string text;
    const auto begin = [&](std::string_view name, std::string_view type, std::string_view help) {
        text += fmt::format("# HELP ninefold_{0} {2}\n# TYPE ninefold_{0} {1}\n", name, type, help);
    };
    const auto sample = [&](std::string_view name, auto value) {
        text += fmt::format("ninefold_{} {}\n", name, value);
    };
    const auto single = [&](std::string_view name, std::string_view help, auto value) {
        begin(name, name.ends_with("_total") ? "counter" : "gauge", help);
        sample(name, value);
    };
    const accounts::Sessions& sessions = game.sessions();
    single("players", "Players in the world, with or without a link.", game.world().roster.size());
    single("connections", "Sessions, logged in or not.", sessions.count());
    single("commands_total", "Commands run.", sessions.commands_run);
    single("saves_total", "Saves committed.", game.saver().commits);
    single("save_failures_total", "Saves that failed.", game.saver().failed_commits);
    single("resident_memory_bytes", "The process's resident memory.", resident_bytes());

    begin("refusals_total", "counter", "Connections, logins and requests that were turned away.");
    for (const char* reason : {"ban", "connections", "creation", "deleted", "full", "handshake",
                               "locked", "opening", "origin", "password", "proxy", "request"}) {
        sample(fmt::format("refusals_total{{reason=\"{}\"}}", reason),
               sessions.refusals.contains(reason) ? sessions.refusals.at(reason) : 0);
    }

    begin("round_lateness_seconds", "histogram", "How long after its time each round began.");
    std::uint64_t rounds = 0;
    for (const auto& [most, count] : game.engine().lateness) {
        const std::string bound =
            most == Duration::max() ? "+Inf" : fmt::format("{}", in_seconds(most));
        sample(fmt::format("round_lateness_seconds_bucket{{le=\"{}\"}}", bound), rounds += count);
    }
    sample("round_lateness_seconds_sum", in_seconds(game.engine().total_lateness));
    sample("round_lateness_seconds_count", rounds);
    return text;
}

} // namespace ninefold::app

#include "trial.hpp"

#include "town.hpp"
#include "upsets.hpp"

#include "ninefold/harness/scratch_folder.hpp"

#include <fmt/core.h>

#include <future>
#include <thread>

namespace ninefold::bench {
namespace {

double measure_idling(const MeteredServer& server, std::chrono::seconds length) {
    const double before = server.whole_process_cpu();
    std::this_thread::sleep_for(length);
    return (server.whole_process_cpu() - before) / Microseconds(length).count();
}

Period measure(const MeteredServer& server, Crowd& crowd, std::chrono::seconds length) {
    const double thread_before = server.main_thread_cpu();
    const double process_before = server.whole_process_cpu();
    Period period{crowd.play(length)};
    const auto commands = static_cast<double>(period.seen.answers.round_trips.size());
    period.thread_cpu = (server.main_thread_cpu() - thread_before) / commands;
    period.process_cpu = (server.whole_process_cpu() - process_before) / commands;
    period.load = period.thread_cpu * commands / Microseconds(length).count();
    return period;
}

UpsetPeriod measure(const MeteredServer& server, Crowd& crowd, std::chrono::seconds length,
                    const Upset& upset) {
    fmt::print(stderr, "...and {}...\n", upset.name);
    std::packaged_task run(
        [&](const std::stop_token& stop) { return upset.run(server.port(), stop); });
    std::future<std::string> account = run.get_future();
    double resident = server.resident_kib();
    std::jthread thread(std::move(run));

    UpsetPeriod period{.name = upset.name};
    const auto play = [&](std::chrono::seconds time) {
        std::ranges::copy(crowd.play(time).lateness, std::back_inserter(period.lateness));
        const double before = std::exchange(resident, server.resident_kib());
        return resident - before;
    };
    period.early_kib = play(length / 2);
    period.late_kib = play(length / 2);
    thread.request_stop();
    do {
        crowd.listen(round_period);
    } while (account.wait_for(std::chrono::seconds{0}) != std::future_status::ready);
    period.account = account.get();
    return period;
}

} // namespace

Trial try_ninefold(const Setup& setup, int players, Extent extent) {
    fmt::print(stderr, "Ninefold, with {} players...\n", players);
    const harness::ScratchFolder town;
    build_town(town.path(), setup.data, players);
    const MeteredServer server(setup.program,
                               {"serve", "--port", "0", "--seed", "1", "--data",
                                town.path() / "data", "--state", town.path() / "state"},
                               setup.workers);
    Trial trial;
    if (extent == Extent::everything) {
        trial.idle_load = measure_idling(server, setup.length / 3);
    }
    const double empty = server.resident_kib();

    Crowd crowd(server.port(), players, Crowd::Entry::log_in);
    crowd.play(std::chrono::seconds{1}); // The logins' own saves end meanwhile.
    fmt::print(stderr, "...in peace...\n");
    trial.peace = measure(server, crowd, setup.length);
    crowd.start_fights();
    fmt::print(stderr, "...fighting...\n");
    trial.war = measure(server, crowd, setup.length);
    if (std::ssize(trial.war.seen.lateness) < players / 2 * (setup.length / round_period - 1)) {
        throw std::runtime_error("the fights did not last, or fell far behind");
    }
    trial.kib_per_player = (server.resident_kib() - empty) / players;
    if (extent == Extent::everything) {
        for (const Upset& upset : upsets()) {
            trial.upsets.push_back(measure(server, crowd, setup.length, upset));
        }
    }
    return trial;
}

Trial try_bare(const Setup& setup, int players, const Answers& to_match, double onlookers) {
    fmt::print(stderr, "The bare server, with {:.1f} onlookers...\n", onlookers);
    std::vector<std::string> words{"bare", std::to_string(onlookers)};
    for (std::size_t i = 0; i < mix.size(); ++i) {
        words.push_back(
            std::to_string(to_match.bytes[i] / std::max<std::size_t>(to_match.counts[i], 1)));
    }
    const MeteredServer server("/proc/self/exe", words, setup.workers);
    Crowd crowd(server.port(), players, Crowd::Entry::just_connect);
    crowd.play(std::chrono::seconds{1});
    Trial trial{.peace = measure(server, crowd, setup.length)};
    if (onlookers > 0) {
        crowd.start_fights();
        trial.war = measure(server, crowd, setup.length);
    }
    return trial;
}

} // namespace ninefold::bench

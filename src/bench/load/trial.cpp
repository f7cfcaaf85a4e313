#include "trial.hpp"

#include "town.hpp"
#include "upsets.hpp"

#include "ninefold/core/archive_writer.hpp"
#include "ninefold/harness/scratch_folder.hpp"

#include <fmt/core.h>

#include <fstream>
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
    period.load = period.thread_cpu * commands / Microseconds(period.seen.length).count();
    return period;
}

UpsetPeriod measure(const MeteredServer& server, Crowd& crowd, std::chrono::seconds length,
                    const Upset& upset, const Victim& victim) {
    fmt::print(stderr, "...and {}...\n", upset.name);

    if (upset.pauses) {
        server.unpin();
    }
    std::packaged_task run([&](const std::stop_token& stop) { return upset.run(victim, stop); });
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
        if (upset.pauses) {
            play(std::chrono::seconds{3}); // A pause counts only while the players keep typing.
        } else {
            crowd.listen(round_period);
        }
    } while (account.wait_for(std::chrono::seconds{0}) != std::future_status::ready);
    period.account = account.get();
    if (upset.pauses) {
        period.lateness.clear();
    }
    return period;
}

/// A spell of peace, and then one of fighting.
void measure_spells(Trial& trial, const MeteredServer& server, Crowd& crowd,
                    std::chrono::seconds length) {
    crowd.play(std::chrono::seconds{3}); // The logins' own saves end meanwhile.
    fmt::print(stderr, "...in peace...\n");
    trial.peace = measure(server, crowd, length);
    crowd.start_fights();
    fmt::print(stderr, "...fighting...\n");
    trial.war = measure(server, crowd, length);
}

} // namespace

Trial try_ninefold(const Setup& setup, int players, Extent extent) {
    fmt::print(stderr, "Ninefold, with {} players...\n", players);
    const harness::ScratchFolder town;
    build_town(town.path(), setup.program, setup.data, players, setup.load);
    std::vector<std::string> words{"serve",
                                   "--port",
                                   "0",
                                   "--seed",
                                   "1",
                                   "--data",
                                   town.path() / "data",
                                   "--state",
                                   town.path() / "state"};
    if (setup.records) {
        words.insert(words.end(), {"--record", town.path() / "game.rec"});
    }
    MeteredServer server(setup.program, words, setup.workers);
    Victim victim{{server.port()}, setup.program, town.path() / "data", town.path() / "state"};
    if (setup.load == Load::real) {
        victim.ports.tls = server.port_after("listening for TLS");
        victim.ports.web = server.port_after("web client");
    }
    Trial trial;
    if (extent == Extent::everything) {
        trial.idle_load = measure_idling(server, setup.length / 3);
    }
    const double empty = server.resident_kib();

    Crowd crowd(setup.load, players);
    for (const Link link : links) {
        const double before = server.resident_kib();
        const int admitted = crowd.admit(link, victim.ports, Crowd::Entry::log_in);
        trial.kib_at_login.at(static_cast<std::size_t>(link)) =
            (server.resident_kib() - before) / std::max(admitted, 1);
    }
    measure_spells(trial, server, crowd, setup.length);
    if (std::ssize(trial.war.seen.lateness) <
        players / 2 * (trial.war.seen.length / round_period - 1)) {
        throw std::runtime_error("the fights did not last, or fell far behind");
    }
    trial.kib_per_player = (server.resident_kib() - empty) / players;
    if (extent == Extent::everything) {
        for (const Upset& upset : upsets(setup.load)) {
            if (upset.name.find(setup.upset) != std::string_view::npos) {
                trial.upsets.push_back(measure(server, crowd, setup.length, upset, victim));
            }
        }
    }
    return trial;
}

Trial try_bare(const Setup& setup, int players, const Trial& to_match) {
    fmt::print(stderr, "The bare server...\n");
    const harness::ScratchFolder folder;
    write_certificate(folder.path());
    Trial trial;
    // Onlookers are told more in the fights, so each spell has a server of its own.
    for (const bool fights : {false, true}) {
        const Answers& answers = (fights ? to_match.war : to_match.peace).seen.answers;
        Samples samples = answers.samples;
        samples.news_per_command =
            static_cast<double>(answers.news) / static_cast<double>(answers.round_trips.size());
        ArchiveWriter archive;
        archive(samples);
        std::ofstream(folder.path() / "samples") << archive.take();
        const MeteredServer server("/proc/self/exe", {"bare", folder.path()}, setup.workers);
        Crowd crowd(setup.load, players);
        for (const Link link : links) {
            crowd.admit(link, {server.port(), server.port(), server.port()},
                        Crowd::Entry::just_connect);
        }
        if (fights) {
            crowd.start_fights();
        }
        crowd.play(std::chrono::seconds{3});
        (fights ? trial.war : trial.peace) = measure(server, crowd, setup.length);
    }
    return trial;
}

} // namespace ninefold::bench

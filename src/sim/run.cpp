#include "ninefold/sim/run.hpp"

#include "match.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

namespace ninefold::sim {
namespace {

/// Small enough to share work evenly and keep a progress bar moving.
constexpr int fights_to_a_batch = 200;
constexpr int rounds_to_a_report = 10'000;

struct Batch {
    std::size_t bout = 0;
    int first_fight = 0;
};

Tally run_batch(const Bout& bout, int first_fight, const Progress& report) {
    const int end = std::min(first_fight + fights_to_a_batch, bout.fights);
    Tally tally;
    for (int fight = first_fight; fight < end; ++fight) {
        Match match{bout, fight, tally};
        match.begin();
        for (int round = 1; match.play_round(); ++round) {
            if (round % rounds_to_a_report == 0) {
                report(static_cast<double>(round) / bout.most_rounds);
            }
        }
        match.finish();
    }
    report(1);
    return tally;
}

} // namespace

void share_jobs(std::size_t count, const RunOptions& options,
                const std::function<void(std::size_t, const Progress& report)>& job) {
    std::atomic<std::size_t> taken = 0;
    const auto work = [&](const Progress& report) {
        for (std::size_t next = taken++; next < count; next = taken++) {
            job(next, report);
        }
    };
    const Progress unheard = [](double) {};
    const auto threads = std::min(static_cast<std::size_t>(options.threads), count);
    std::vector<std::future<void>> others;
    for (std::size_t started = 1; started < threads; ++started) {
        others.push_back(std::async(std::launch::async, [&] { work(unheard); }));
    }
    work(options.progress ? options.progress : unheard);
    for (std::future<void>& other : others) {
        other.get();
    }
}

std::vector<Tally> run(std::span<const Bout> bouts, const RunOptions& options) {
    std::vector<Batch> batches;
    for (std::size_t index = 0; index < bouts.size(); ++index) {
        for (int first = 0; first < bouts[index].fights; first += fights_to_a_batch) {
            batches.push_back({index, first});
        }
    }
    std::vector<Tally> tallies(bouts.size());
    std::mutex mutex;
    share_jobs(batches.size(), options, [&](std::size_t index, const Progress& report) {
        const auto [bout, first_fight] = batches[index];
        const Tally tally = run_batch(bouts[bout], first_fight, [&](double of_batch) {
            report((static_cast<double>(index) + of_batch) / static_cast<double>(batches.size()));
        });
        const std::scoped_lock lock{mutex};
        tallies[bout].merge(tally);
    });
    return tallies;
}

Tally run(const Bout& bout, const RunOptions& options) {
    return std::move(run(std::span{&bout, 1}, options).front());
}

std::optional<std::string> transcript(const Bout& bout, bool colour) {
    const auto player = std::ranges::find(bout.entrants, Id<content::NpcKind>{}, &Entrant::npc);
    if (player == bout.entrants.end()) {
        return std::nullopt;
    }
    const auto reader = static_cast<std::size_t>(player - bout.entrants.begin());
    Tally unused;
    Match match{bout, 0, unused, reader};
    match.fighter(reader).player->preferences.colour = colour;
    match.begin();
    std::string text;
    while (match.play_round()) {
        const std::string round = match.take_transcript();
        text += text.empty() || round.empty() ? round : "\n" + round;
    }
    return text;
}

} // namespace ninefold::sim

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

/// Hands batches of fights to any number of threads.
class Runner {
public:
    explicit Runner(std::span<const Bout> bouts) : bouts_(bouts), tallies_(bouts.size()) {
        for (std::size_t index = 0; index < bouts.size(); ++index) {
            for (int first = 0; first < bouts[index].fights; first += fights_to_a_batch) {
                batches_.push_back({index, first});
            }
        }
    }

    [[nodiscard]] std::size_t batches() const { return batches_.size(); }

    /// Runs batches until none is left.
    void work(const std::function<void(double)>& progress) {
        for (std::size_t next = taken_++; next < batches_.size(); next = taken_++) {
            const auto report = [&](double of_batch) {
                if (progress) {
                    progress((static_cast<double>(next) + of_batch) /
                             static_cast<double>(batches_.size()));
                }
            };
            const Tally tally = run_batch(batches_[next], report);
            report(1);
            const std::scoped_lock lock{mutex_};
            tallies_[batches_[next].bout].merge(tally);
        }
    }

    std::vector<Tally> take_tallies() { return std::move(tallies_); }

private:
    template <class Report>
    [[nodiscard]] Tally run_batch(const Batch& batch, const Report& report) const {
        const Bout& bout = bouts_[batch.bout];
        const int end = std::min(batch.first_fight + fights_to_a_batch, bout.fights);
        Tally tally;
        for (int fight = batch.first_fight; fight < end; ++fight) {
            Match match{bout, fight, tally};
            match.begin();
            for (int round = 1; match.play_round(); ++round) {
                if (round % rounds_to_a_report == 0) {
                    report(static_cast<double>(round) / bout.most_rounds);
                }
            }
            match.finish();
        }
        return tally;
    }

    std::span<const Bout> bouts_;
    std::vector<Batch> batches_;
    std::atomic<std::size_t> taken_ = 0;
    std::mutex mutex_;
    std::vector<Tally> tallies_;
};

} // namespace

std::vector<Tally> run(std::span<const Bout> bouts, const RunOptions& options) {
    Runner runner{bouts};
    const auto threads = std::min(static_cast<std::size_t>(options.threads), runner.batches());
    std::vector<std::future<void>> others;
    for (std::size_t started = 1; started < threads; ++started) {
        others.push_back(std::async(std::launch::async, [&] { runner.work({}); }));
    }
    runner.work(options.progress);
    for (std::future<void>& other : others) {
        other.get();
    }
    return runner.take_tallies();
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

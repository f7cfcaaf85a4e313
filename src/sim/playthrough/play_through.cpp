#include "../named_entry.hpp"
#include "pilgrim.hpp"
#include "seat.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace ninefold::sim {
namespace {

using Callings = std::vector<const content::Class*>;

Callings callings_named(const content::Catalogue& data, const PlaythroughOptions& options) {
    Callings callings;
    for (const std::string& id : options.classes) {
        callings.push_back(&named_entry(data, data.classes, id));
    }
    if (callings.empty()) {
        for (const content::Class& calling : data.classes) {
            callings.push_back(&calling);
        }
    }
    if (options.transcript && callings.size() != 1) {
        throw std::invalid_argument("a transcript is of one class, so name only one");
    }
    return callings;
}

int goal_of(const content::Catalogue& data, const PlaythroughOptions& options) {
    const int highest = data.game.figures.progress.max_level;
    const int goal = options.to_level.value_or(highest);
    if (goal < 2 || goal > highest) {
        throw std::invalid_argument(
            fmt::format("the level to reach must be from 2 to {}, not {}", highest, goal));
    }
    return goal;
}

Playthrough play_class(const std::shared_ptr<const content::Catalogue>& data,
                       const content::Class& calling, const PlaythroughOptions& options,
                       const std::function<void()>& on_level) {
    const bot::Phrasebook phrasebook{*data};
    const bot::Upbringing upbringing = bot::upbringing_for(*data, calling);
    bot::Seat seat{data, calling.id, options.seed, options.transcript};
    bot::Pilgrim pilgrim{seat, phrasebook, upbringing};

    Playthrough played{std::string{data->spelling(calling.id)}, goal_of(*data, options), 1, {}};
    while (played.reached < played.goal) {
        played.levels.push_back(pilgrim.play_level(played.reached));
        if (pilgrim.level() == played.reached) {
            break;
        }
        ++played.reached;
        on_level();
    }
    return played;
}

} // namespace

std::vector<Playthrough> play_through(const std::shared_ptr<const content::Catalogue>& data,
                                      const PlaythroughOptions& options,
                                      const RunOptions& running) {
    const Callings callings = callings_named(*data, options);
    const double all_levels = static_cast<double>(callings.size()) * (goal_of(*data, options) - 1);
    std::vector<Playthrough> played(callings.size());
    std::atomic<std::size_t> taken = 0;
    std::atomic<int> levels_gained = 0;
    const auto work = [&](bool reports) {
        for (std::size_t next = taken++; next < callings.size(); next = taken++) {
            played[next] = play_class(data, *callings[next], options, [&] {
                const int gained = ++levels_gained;
                if (reports && running.progress) {
                    running.progress(gained / all_levels);
                }
            });
        }
    };
    const auto threads = std::min(static_cast<std::size_t>(running.threads), callings.size());
    std::vector<std::future<void>> others;
    for (std::size_t started = 1; started < threads; ++started) {
        others.push_back(std::async(std::launch::async, work, false));
    }
    work(true);
    for (std::future<void>& other : others) {
        other.get();
    }
    return played;
}

} // namespace ninefold::sim

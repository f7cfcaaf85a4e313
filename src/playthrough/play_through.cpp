#include "bot.hpp"
#include "local_game.hpp"

#include "ninefold/sim/named_entry.hpp"

#include <algorithm>
#include <atomic>

namespace ninefold::playthrough {
namespace {

using Classes = std::vector<const content::Class*>;

Classes classes_named(const content::Catalogue& data, const PlaythroughOptions& options) {
    Classes classes;
    for (const std::string& id : options.classes) {
        classes.push_back(&sim::named_entry(data, data.classes, id));
    }
    if (classes.empty()) {
        for (const content::Class& own_class : data.classes) {
            classes.push_back(&own_class);
        }
    }
    if (options.transcript && classes.size() != 1) {
        throw std::invalid_argument("a transcript is of one class, so name only one");
    }
    return classes;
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
                       const content::Class& own_class, const PlaythroughOptions& options,
                       const std::function<void()>& on_level) {
    const MessagePatterns patterns{*data};
    const ClassGuide guide = guide_for(*data, own_class);
    LocalGame local_game{data, own_class.id, options.seed, options.transcript};
    Bot bot{local_game, patterns, guide};

    Playthrough played{std::string{data->spelling(own_class.id)}, goal_of(*data, options), 1, {}};
    while (played.reached < played.goal) {
        played.levels.push_back(bot.play_level(played.reached));
        if (bot.level() == played.reached) {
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
                                      const sim::RunOptions& running) {
    const Classes classes = classes_named(*data, options);
    const double all_levels = static_cast<double>(classes.size()) * (goal_of(*data, options) - 1);
    std::vector<Playthrough> played(classes.size());
    std::atomic<int> levels_gained = 0;
    sim::share_jobs(classes.size(), running, [&](std::size_t index, const sim::Progress& report) {
        played[index] = play_class(data, *classes[index], options,
                                   [&] { report(++levels_gained / all_levels); });
    });
    return played;
}

} // namespace ninefold::playthrough

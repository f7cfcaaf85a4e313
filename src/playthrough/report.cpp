#include "ninefold/playthrough/playthrough.hpp"
#include "ninefold/sim/columns.hpp"
#include "ninefold/sim/json_figures.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ninefold::playthrough {
namespace {

/// The level that a newcomer's first sitting should reach.
constexpr int first_milestone = 5;
constexpr int levels_to_a_row = 10;

double in_hours(Duration time) {
    return in_seconds(time) / 3600;
}

double in_minutes(Duration time) {
    return in_seconds(time) / 60;
}

bool suffered(const Playthrough& playthrough, const LevelPlayed& played, Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Stuck: return played.level == playthrough.reached;
    case Obstacle::NothingToFight: return played.longest_lull > longest_fair_lull;
    case Obstacle::KitTooDear: return played.coins_short > 0;
    case Obstacle::KitNotOnSale: return !played.not_on_sale.empty();
    }
    return false;
}

int total_before(const Playthrough& playthrough, int level, int LevelPlayed::* count) {
    int total = 0;
    for (const LevelPlayed& played : playthrough.levels) {
        total += played.level < level ? played.*count : 0;
    }
    return total;
}

/// Makes a table of the bot's totals as it reached each milestone level.
std::string progress_table(const Playthrough& playthrough, int every) {
    std::vector<sim::TextRow> rows{{"Level", "Hours", "Kills", "Deaths", "Coins", "Reached in"}};
    for (const LevelPlayed& played : playthrough.levels) {
        const int level = played.level + 1;
        if (level <= playthrough.reached &&
            (level % every == 0 || level == first_milestone || level == playthrough.reached)) {
            rows.push_back({std::to_string(level),
                            fmt::format("{:.2f}", in_hours(playthrough.time_to(level))),
                            std::to_string(total_before(playthrough, level, &LevelPlayed::kills)),
                            std::to_string(total_before(playthrough, level, &LevelPlayed::deaths)),
                            std::to_string(played.coins), played.area});
        }
    }
    return sim::in_columns(rows);
}

std::string summary_table(const std::vector<Playthrough>& playthroughs) {
    std::vector<sim::TextRow> rows{{"Class", "Level", "Hours",
                                    fmt::format("Minutes to {}", first_milestone), "Deaths",
                                    "Coins", "Longest lull"}};
    for (const Playthrough& one : playthroughs) {
        const Duration lull =
            std::ranges::max_element(one.levels, {}, &LevelPlayed::longest_lull)->longest_lull;
        rows.push_back({one.character_class, std::to_string(one.reached),
                        fmt::format("{:.1f}", in_hours(one.time_to(one.reached))),
                        one.reached < first_milestone
                            ? "-"
                            : fmt::format("{:.1f}", in_minutes(one.time_to(first_milestone))),
                        std::to_string(total_before(one, one.goal, &LevelPlayed::deaths)),
                        std::to_string(one.levels.back().coins),
                        fmt::format("{:.1f} min", in_minutes(lull))});
    }
    return sim::in_columns(rows);
}

std::string obstacle_in_words(const LevelPlayed& first, Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Stuck: return fmt::format("gave up after {} hours", longest_level.count());
    case Obstacle::NothingToFight:
        return fmt::format("{:.0f} minutes without a kill", in_minutes(first.longest_lull));
    case Obstacle::KitTooDear: return fmt::format("{} coins short of its kit", first.coins_short);
    case Obstacle::KitNotOnSale:
        return fmt::format("found no shop with {}", first.not_on_sale.front());
    }
    return {};
}

std::string obstacle_lines(const Playthrough& playthrough) {
    std::string lines;
    for (const auto& [obstacle, first, last] : obstacles_in(playthrough)) {
        const LevelPlayed& played = playthrough.levels.at(static_cast<std::size_t>(first) - 1);
        lines += fmt::format("{}, {} ({}): {}\n", playthrough.character_class,
                             first == last ? fmt::format("level {}", first)
                                           : fmt::format("levels {}-{}", first, last),
                             played.area, obstacle_in_words(played, obstacle));
    }
    return lines;
}

nlohmann::ordered_json playthrough_json(const Playthrough& playthrough) {
    auto levels = nlohmann::ordered_json::array();
    for (const LevelPlayed& played : playthrough.levels) {
        levels.push_back({{"level", played.level},
                          {"area", played.area},
                          {"hours", sim::rounded(in_hours(played.took))},
                          {"kills", played.kills},
                          {"deaths", played.deaths},
                          {"longest_lull_minutes", sim::rounded(in_minutes(played.longest_lull))},
                          {"coins", played.coins},
                          {"coins_short", played.coins_short},
                          {"not_on_sale", played.not_on_sale}});
    }
    auto obstacles = nlohmann::ordered_json::array();
    for (const auto& [obstacle, first, last] : obstacles_in(playthrough)) {
        obstacles.push_back(
            {{"kind", name_of(obstacle)}, {"first_level", first}, {"last_level", last}});
    }
    return {{"class", playthrough.character_class},
            {"goal", playthrough.goal},
            {"reached", playthrough.reached},
            {"hours", sim::rounded(in_hours(playthrough.time_to(playthrough.reached)))},
            {"deaths", total_before(playthrough, playthrough.goal, &LevelPlayed::deaths)},
            {"snags", obstacles},
            {"levels", levels}};
}

} // namespace

Duration Playthrough::time_to(int level) const {
    Duration total{};
    for (const LevelPlayed& played : levels) {
        total += played.level < level ? played.took : Duration{};
    }
    return total;
}

std::vector<Stretch> obstacles_in(const Playthrough& playthrough) {
    std::vector<Stretch> stretches;
    for (const Obstacle obstacle : values_of<Obstacle>) {
        bool running = false;
        for (const LevelPlayed& played : playthrough.levels) {
            const bool hindered = suffered(playthrough, played, obstacle);
            if (hindered && running) {
                stretches.back().last_level = played.level;
            } else if (hindered) {
                stretches.push_back({obstacle, played.level, played.level});
            }
            running = hindered;
        }
    }
    return stretches;
}

std::string playthroughs_as_text(const std::vector<Playthrough>& playthroughs) {
    std::string text;
    std::string obstacles;
    for (const Playthrough& one : playthroughs) {
        text += fmt::format("{}\n{}\n", one.character_class,
                            progress_table(one, playthroughs.size() == 1 ? 1 : levels_to_a_row));
        obstacles += obstacle_lines(one);
    }
    return fmt::format("{}{}\n{}", text, summary_table(playthroughs),
                       obstacles.empty()
                           ? "There was always something to fight, and coins for the kit.\n"
                           : obstacles);
}

std::string playthroughs_as_json(const std::vector<Playthrough>& playthroughs, std::uint64_t seed) {
    auto classes = nlohmann::ordered_json::array();
    for (const Playthrough& one : playthroughs) {
        classes.push_back(playthrough_json(one));
    }
    return nlohmann::ordered_json{{"seed", seed}, {"classes", classes}}.dump(2) + "\n";
}

} // namespace ninefold::playthrough

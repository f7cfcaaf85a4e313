#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/sim/run.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A bot plays the game from level 1, by typing commands and reading the screen.

namespace ninefold::playthrough {

/// The bot gives up on a level that takes longer, so every playthrough ends.
inline constexpr std::chrono::hours longest_level{5};
/// A longer wait between kills counts as a stretch with nothing to fight.
inline constexpr std::chrono::minutes longest_fair_lull{10};

struct PlaythroughOptions {
    /// The ids of the classes to play. If it is empty, every class is played.
    std::vector<std::string> classes;
    /// The level at which to stop, which by default is the game's highest.
    std::optional<int> to_level;
    std::uint64_t seed = 1;
    /// If this is set, it is given all that the bot types and reads, as it happens. Only one class
    /// may then be played.
    std::function<void(std::string_view)> transcript;
};

/// What happened from reaching one level until reaching the next.
struct LevelPlayed {
    int level = 1;
    /// Where the bot was sent to hunt.
    std::string area;
    Duration took{};
    int kills = 0;
    int deaths = 0;
    Duration longest_lull{};

    /// This and the fields below it describe the moment when the level ended.
    std::int64_t coins = 0;
    /// How many more coins the bot needed to buy the rest of the level's kit.
    std::int64_t coins_short = 0;
    /// The pieces of the kit that the bot lacked and had seen in no shop.
    std::vector<std::string> not_on_sale;
};

struct Playthrough {
    std::string character_class;
    int goal = 1;
    int reached = 1;
    /// There is one entry for each level, from 1. If the bot gave up, the last is the level that it
    /// was stuck at.
    std::vector<LevelPlayed> levels;

    /// Gives the time played before `level` was reached.
    [[nodiscard]] Duration time_to(int level) const;
};

enum class Obstacle { Stuck, NothingToFight, KitTooDear, KitNotOnSale };
constexpr auto enum_names(Obstacle /*tag*/) {
    return spelled("stuck", "nothing_to_fight", "kit_too_dear", "kit_not_on_sale");
}

/// A run of levels with the same obstacle.
struct Stretch {
    Obstacle obstacle = Obstacle::Stuck;
    int first_level = 1;
    int last_level = 1;
};

/// Each class plays alone, in a world of its own. Throws `std::invalid_argument` for a class or
/// level that the game does not have.
[[nodiscard]] std::vector<Playthrough>
play_through(const std::shared_ptr<const content::Catalogue>& data,
             const PlaythroughOptions& options, const sim::RunOptions& running = {});

[[nodiscard]] std::vector<Stretch> obstacles_in(const Playthrough& playthrough);

[[nodiscard]] std::string playthroughs_as_text(const std::vector<Playthrough>& playthroughs);
[[nodiscard]] std::string playthroughs_as_json(const std::vector<Playthrough>& playthroughs,
                                               std::uint64_t seed);

} // namespace ninefold::playthrough

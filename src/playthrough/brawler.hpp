#pragma once

#include "class_guide.hpp"
#include "reader.hpp"

#include <map>

namespace ninefold::playthrough {

/// The part of the bot that fights, using its class's abilities, and rests afterwards.
class Brawler {
public:
    Brawler(Reader& reader, const std::vector<Habit>& habits);

    /// Types `skills` to learn which abilities are usable, and gives each new one a short alias,
    /// since typing takes time.
    void study();
    /// Plays rounds until the fight is over, and flees from one that drags on.
    void fight();

    [[nodiscard]] bool needs_rest() const;
    void rest();

private:
    struct Skill {
        std::string alias;
        std::int64_t sp = 0;
        std::int64_t ep = 0;
        std::int64_t adrenaline = 0;
        Duration cooldown{};
        Instant ready = long_ago;
    };

    struct Urge {
        const Habit* habit = nullptr;
        Instant returns = long_ago;
    };

    static void read_figures(std::string_view row, Skill& skill);
    void play_round();
    [[nodiscard]] bool applies(const content::When& when) const;
    [[nodiscard]] bool can_use(const Skill& skill) const;

    Reader& reader_;
    std::vector<Urge> urges_;
    std::map<std::string, Skill> skills_;
};

} // namespace ninefold::playthrough

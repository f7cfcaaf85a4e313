#pragma once

#include "hunter.hpp"
#include "shopper.hpp"

#include "ninefold/playthrough/playthrough.hpp"

namespace ninefold::playthrough {

/// The whole bot: it decides what to do next, and keeps the record of each level.
class Bot {
public:
    Bot(Terminal& terminal, const MessagePatterns& patterns, const ClassGuide& guide);

    [[nodiscard]] int level() const { return reader_.seen().level; }
    /// Plays until `number` is behind it, or for `longest_level`.
    LevelPlayed play_level(int number);

private:
    void begin_level();
    void train();
    void act();
    void take_defeat();
    void fetch_coins();

    const ClassGuide& guide_;
    Reader reader_;
    Walker walker_{reader_};
    Brawler brawler_{reader_, guide_.habits};
    Shopper shopper_{reader_, walker_};
    Hunter hunter_{reader_, walker_, brawler_};

    std::size_t points_spent_ = 0;
    int defeats_taken_ = 0;
    /// What it carried when it last chose what to do.
    std::int64_t purse_ = 0;
    /// Where its coins lie. Null when it has lost none.
    Place* corpse_ = nullptr;
};

} // namespace ninefold::playthrough

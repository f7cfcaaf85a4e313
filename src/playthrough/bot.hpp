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
    /// Plays until the character has passed level `number`, or until `longest_level` is up.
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
    /// The coins that the bot had when it last chose what to do, which a death would leave behind.
    std::int64_t purse_ = 0;
    /// The room where the bot's corpse holds its coins, or null if it has none to fetch.
    Place* corpse_ = nullptr;
};

} // namespace ninefold::playthrough

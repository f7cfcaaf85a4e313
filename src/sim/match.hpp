#pragma once

#include "bot.hpp"
#include "scorer.hpp"

#include "ninefold/game/text_game.hpp"
#include "ninefold/sim/bout.hpp"

namespace ninefold::sim {

/// One fight of a bout, in a world of its own, so that it depends only on the seed and its number.
class Match final : private Keyboard {
public:
    /// The fight is counted into `tally`. With a `reader`, that entrant sees it.
    Match(const Bout& bout, int number, Tally& tally, std::optional<std::size_t> reader = {});

    /// Engages the sides, and types their openings.
    void begin();
    /// Lets the players answer the last round, and runs the next. False once the fight is over.
    bool play_round();
    void finish();

    world::Character& fighter(std::size_t index) { return world_.characters[fighters_[index]]; }
    /// What the reader has seen and typed since this was last called.
    std::string take_transcript();

private:
    void type(world::Character& player, std::string_view line) override;
    void use(world::Character& player, const content::Ability& ability,
             const world::Character* mark) override;

    void engage_sides();
    void follow_script(world::Character& character, const std::vector<std::string>& lines);
    void let_players_react();
    void keep_effects();
    void retire_the_beaten();
    bool retire_if_beaten(const world::Character& character, FighterTally& tally);
    [[nodiscard]] bool side_stands(std::size_t side) const;
    /// Calls `action(character, entrant)` for each who is still in the fight, the side that joined
    /// first going first.
    template <class Action>
    void for_each_standing(const Action& action);
    void read_screen();
    void echo(const world::Character& player, std::string_view line);

    const Bout& bout_;
    Tally& tally_;
    rules::SeededDice dice_;
    game::TextGame text_game_;
    world::World& world_;
    const world::Room& room_;
    /// In the order of the entrants. Whoever is out of the fight is out of the world too.
    std::vector<world::CharacterHandle> fighters_;
    std::vector<Bot> bots_;
    Scorer scorer_;
    /// Places in `fighters_`.
    std::vector<std::size_t> joining_order_;
    bool anyone_reacts_;
    bool anyone_has_effects_;
    bool both_stand_ = true;
    world::CharacterHandle reader_;
    std::string transcript_;
    int rounds_ = 0;
};

} // namespace ninefold::sim

#include "match.hpp"

#include "npc_script.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/commands/interpreter.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <numeric>

namespace ninefold::sim {
namespace {

using world::Character;

/// Mixed twice, so that neither neighbouring seeds nor neighbouring fights share their dice.
std::uint64_t seed_for(std::uint64_t seed, int fight) {
    return Random{Random{seed}.next() + static_cast<std::uint64_t>(fight)}.next();
}

/// The sides take turns to go first, fight by fight.
std::vector<std::size_t> joining_order(const Bout& bout, int fight) {
    std::vector<std::size_t> order(bout.entrants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t index) {
        return bout.entrants[index].side == static_cast<std::size_t>(fight % 2);
    });
    return order;
}

bool reacts(const Entrant& entrant) {
    return !entrant.every_round.empty() || !entrant.plays.empty();
}

bool has_effects(const Entrant& entrant) {
    return !entrant.effects.empty();
}

} // namespace

Match::Match(const Bout& bout, int number, Tally& tally, std::optional<std::size_t> reader)
    : bout_(bout), tally_(tally), dice_(seed_for(bout.seed, number)),
      text_game_(bout.catalogue, dice_, reader ? game::Narration::On : game::Narration::Off),
      world_(text_game_.world()), room_(world_.room(bout.room)), bots_(bout.entrants.size()),
      scorer_(world_, fighters_, tally), joining_order_(joining_order(bout, number)),
      anyone_reacts_(std::ranges::any_of(bout.entrants, reacts)),
      anyone_has_effects_(std::ranges::any_of(bout.entrants, has_effects)) {
    tally.fighters.resize(bout.entrants.size());
    world_.drill = bout.drill;
    world_.add_observer(scorer_);
    play::furnish_room(world_, world_.content().rooms[bout.room]);
    for (const Entrant& entrant : bout.entrants) {
        fighters_.push_back(bring(world_, entrant, bout.room).handle);
    }
    if (reader) {
        reader_ = fighters_[*reader];
        text_game_.screens().open(fighter(*reader));
    }
}

template <class Action>
void Match::for_each_standing(const Action& action) {
    for (const std::size_t index : joining_order_) {
        if (Character* character = world_.characters.find(fighters_[index])) {
            action(*character, bout_.entrants[index]);
        }
    }
}

void Match::begin() {
    engage_sides();
    keep_effects();
    for_each_standing([&](Character& character, const Entrant& /*entrant*/) {
        world::refill(world_, character);
    });
    for_each_standing([&](Character& character, const Entrant& entrant) {
        follow_script(character, entrant.opening);
        follow_script(character, entrant.every_round);
    });
}

void Match::follow_script(Character& character, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        character.is_player() ? type(character, line) : manoeuvre_as_npc(world_, character, line);
    }
}

void Match::engage_sides() {
    const auto second_side = std::ranges::find(bout_.entrants, 1U, &Entrant::side);
    const std::array leaders{
        &fighter(0), &fighter(static_cast<std::size_t>(second_side - bout_.entrants.begin()))};
    std::vector<world::CharacterHandle> joined;
    for_each_standing([&](Character& character, const Entrant& entrant) {
        if (&character != leaders.at(entrant.side)) {
            world::join_party(world_, character, *leaders.at(entrant.side));
        }
        world::engage(world_, character, *leaders.at(1 - entrant.side));
        joined.push_back(character.handle);
    });
    world_.room(bout_.room).fighters = joined;
    for_each_standing([&](Character& character, const Entrant& entrant) {
        for_each_standing([&](Character& other, const Entrant& others) {
            if (entrant.side != others.side) {
                world::make_enemies(character, other);
            }
        });
    });
}

bool Match::play_round() {
    if (rounds_ == bout_.most_rounds || !both_stand_) {
        return false;
    }
    if (rounds_ > 0 && anyone_reacts_) {
        let_players_react();
    }
    if (room_.fighters.empty()) {
        return false;
    }
    text_game_.engine().play_until(room_.clock.next_round);
    ++rounds_;
    read_screen();
    if (!scorer_.is_everyone_in()) {
        retire_the_beaten();
    }
    keep_effects();
    if (bout_.drill) {
        for (const world::CharacterHandle handle : room_.occupants) {
            world::refill(world_, world_.characters[handle]);
        }
    }
    return true;
}

void Match::let_players_react() {
    const Duration until_next = room_.clock.next_round - world_.now;
    text_game_.engine().play_until(world_.now + std::min(reaction_time, until_next / 2));
    for_each_standing([&](Character& character, const Entrant& entrant) {
        if (!character.is_helpless()) {
            follow_script(character, entrant.every_round);
            bots_[static_cast<std::size_t>(&entrant - bout_.entrants.data())].play_turn(
                world_, character, entrant, *this);
        }
    });
}

/// A cure, a blow or a spent pool can end an effect that the scenario wants throughout.
void Match::keep_effects() {
    if (!anyone_has_effects_) {
        return;
    }
    for_each_standing([&](Character& character, const Entrant& entrant) {
        for (const Id<content::Effect> effect : entrant.effects) {
            const world::ActiveEffect* active = world::find_effect(character, effect);
            if (!active || active->ends != never) {
                world::apply_effect(
                    world_, character, effect,
                    {character.handle, world::power_of(character), Duration::max()});
            }
        }
    });
}

void Match::retire_the_beaten() {
    bool anyone_is_out = false;
    for (std::size_t index = 0; index < fighters_.size(); ++index) {
        const Character* character = std::as_const(world_).characters.find(fighters_[index]);
        anyone_is_out =
            !character || retire_if_beaten(*character, tally_.fighters[index]) || anyone_is_out;
    }
    both_stand_ = !anyone_is_out || (side_stands(0) && side_stands(1));
}

bool Match::retire_if_beaten(const Character& character, FighterTally& tally) {
    const bool fell = scorer_.has_fallen(character.handle);
    const bool fled = !fell && character.room != bout_.room;
    const bool tamed = static_cast<bool>(character.npc.owner);
    if (!fell && !fled && !tamed) {
        return false;
    }
    tally.counts[Count::Flights] += fled ? 1 : 0;
    if (fled || tamed) {
        scorer_.close_account(character);
    }
    world::remove_character(world_, world_.edit(character));
    return true;
}

bool Match::side_stands(std::size_t side) const {
    for (std::size_t index = 0; index < fighters_.size(); ++index) {
        if (bout_.entrants[index].side == side && world_.characters.find(fighters_[index])) {
            return true;
        }
    }
    return false;
}

void Match::finish() {
    for_each_standing([&](Character& character, const Entrant& /*entrant*/) {
        scorer_.close_account(character);
    });
    tally_.rounds.add(rounds_);
    if (side_stands(0) != side_stands(1)) {
        ++tally_.wins.at(side_stands(0) ? 0 : 1);
    }
}

void Match::type(Character& player, std::string_view line) {
    echo(player, line);
    // Not `TextGame::type`, which would run the first round before all the openings were in. A line
    // from long ago is never a perfect dodge.
    commands::interpret(
        {world_, text_game_.screens(), text_game_.gossip(), nullptr, player, long_ago}, line);
}

void Match::use(Character& player, const content::Ability& ability, const Character* mark) {
    if (player.handle == reader_) {
        echo(player,
             ability.name + (!ability.is_hostile() && mark != &player ? " " + mark->name : ""));
    }
    combat::order_ability(world_, player, ability, mark);
}

void Match::read_screen() {
    if (reader_) {
        text_game_.screens().note_input(reader_);
        transcript_ += text_game_.screens().take(reader_).lines;
    }
}

void Match::echo(const Character& player, std::string_view line) {
    if (player.handle == reader_) {
        read_screen();
        transcript_.append("> ").append(line).append("\n");
    }
}

std::string Match::take_transcript() {
    read_screen();
    std::erase(transcript_, '\r');
    return std::exchange(transcript_, {});
}

} // namespace ninefold::sim

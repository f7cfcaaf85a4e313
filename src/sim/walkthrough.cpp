#include "ninefold/sim/walkthrough.hpp"

#include "bot.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/game/text_game.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/format.h>

namespace ninefold::sim {
namespace {

using content::WalkthroughStep;
using world::Character;

/// So that a phrase matches across a line's end, or a table's padding.
std::string single_spaced(std::string words) {
    std::ranges::replace(words, '\n', ' ');
    return joined(text::split_words(words), " ");
}

class Rehearsal final : private Keyboard, private commands::SessionControl {
public:
    Rehearsal(BoutBuilder& builder, const content::Walkthrough& walkthrough)
        : dice_(walkthrough.seed), text_game_(builder.catalogue(), dice_),
          world_(text_game_.world()) {
        for (const content::WalkthroughPlayer& written : walkthrough.players) {
            players_.push_back({builder.prepare(written.fighter)});
        }
        text_game_.set_session_control(*this);
        world_.triggers.report = [this](const std::string& fault) { stopped_ = fault; };
        world::skip_to_hour(world_, walkthrough.hour.value_or(world::hour_of_day(world_)));
        play::populate_world(world_);
        for (std::size_t index = 0; index < players_.size(); ++index) {
            seat(players_[index], walkthrough.players[index]);
        }
        text_game_.engine().advance_to(world_.now);
        for (const Player& player : players_) {
            type_each(player, player.entrant.opening);
        }
    }

    std::optional<StepFailure> take(const WalkthroughStep& step) {
        for (const Player& player : players_) {
            read_screen(player);
        }
        const Player& typist = player_called(step.as);
        if (!step.type) {
            wait_until(world_.now + *step.wait);
        } else if (Character* character = world_.characters.find(typist.handle)) {
            type(*character, *step.type);
        } else {
            return StepFailure{&step, typist.entrant.name + " has quit, and so can't type"};
        }
        const Player& reader = step.reader.empty() ? typist : player_called(step.reader);
        std::string read = read_screen(reader);
        std::string fault =
            stopped_.empty() ? mismatch(step, reader.entrant.name, single_spaced(read)) : stopped_;
        return fault.empty() ? std::nullopt
                             : std::optional{StepFailure{&step, std::move(fault), std::move(read)}};
    }

private:
    struct Player {
        Entrant entrant;
        world::CharacterHandle handle;
        /// The last round that it has answered with its plays.
        Instant answered = long_ago;
        Bot bot;
    };

    static std::string mismatch(const WalkthroughStep& step, const std::string& name,
                                const std::string& read) {
        const auto was_read = [&](const std::string& words) {
            return read.find(single_spaced(words)) != std::string::npos;
        };
        if (const auto missing = std::ranges::find_if_not(step.see, was_read);
            missing != step.see.end()) {
            return fmt::format("{} did not see \"{}\"", name, *missing);
        }
        const auto unwanted = std::ranges::find_if(step.not_see, was_read);
        return unwanted == step.not_see.end()
                   ? ""
                   : fmt::format("{} was not to see \"{}\"", name, *unwanted);
    }

    void seat(Player& player, const content::WalkthroughPlayer& written) {
        const content::GameSettings& game = world_.content().game;
        Character& character =
            bring(world_, player.entrant, written.room ? written.room : game.start_room);
        player.handle = character.handle;
        character.coins = written.coins;
        character.player->preferences = {.colour = false};
        if (world_.plan_of(character).flags.has(content::RoomFlag::Sanctuary)) {
            character.player->sanctuary = character.room;
        }
        if (game.first_quest && !written.guided) {
            character.player->finished_quests.push_back(game.first_quest);
        }
        for (const Id<content::ItemKind> kind : written.carries) {
            character.inventory.push_back(play::make_filled(world_, kind));
        }
        world_.emit(character, world::ItemAppeared{character.handle});
        for (const Id<content::Effect> effect : player.entrant.effects) {
            world::apply_effect(world_, character, effect,
                                {character.handle, world::power_of(character), Duration::max()});
        }
        world::refill(world_, character);
        text_game_.screens().open(character).client.width = 0;
        play::guide(world_, character);
    }

    /// The loader has checked the name. With none, it is the first player.
    [[nodiscard]] const Player& player_called(const std::string& name) const {
        const auto found = std::ranges::find_if(players_, [&](const Player& player) {
            return text::same_word(player.entrant.name, name);
        });
        return found == players_.end() ? players_.front() : *found;
    }

    std::string read_screen(const Player& player) {
        const view::Delivery delivery = text_game_.screens().take(player.handle);
        std::string read = delivery.lines.empty() ? "" : delivery.lines + delivery.prompt;
        std::erase(read, '\r');
        return read;
    }

    /// While time passes, those in a fight answer each round as they would in a scenario.
    void wait_until(Instant end) {
        game::Engine& engine = text_game_.engine();
        do {
            for (Player& player : players_) {
                Character* fighter = world_.characters.find(player.handle);
                const Instant round =
                    fighter ? world_.room_of(*fighter).clock.last_round : long_ago;
                if (fighter && fighter->fight.engaged &&
                    std::exchange(player.answered, round) != round) {
                    player.bot.play_turn(world_, *fighter, player.entrant, *this);
                    type_each(player, player.entrant.every_round);
                }
            }
            engine.play_until(std::clamp(engine.next_due(), world_.now, end));
        } while (world_.now < end);
    }

    void type_each(const Player& player, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            if (Character* character = world_.characters.find(player.handle)) {
                type(*character, line);
            }
        }
    }

    void type(Character& player, std::string_view line) override {
        text_game_.type(player, text::PlayerText{line}.view(), world_.now);
    }

    void use(Character& player, const content::Ability& ability, const Character* mark) override {
        combat::order_ability(world_, player, ability, mark);
    }

    void save(Character& player) override { world_.tell(player, "session.saved"_msg); }
    void quit(Character& player) override { play::leave_world(world_, player); }

    rules::SeededDice dice_;
    game::TextGame text_game_;
    world::World& world_;
    std::vector<Player> players_;
    /// The report of a chain that passed a limit.
    std::string stopped_;
};

} // namespace

std::optional<StepFailure> walk_through(BoutBuilder& builder,
                                        const content::Walkthrough& walkthrough) {
    Rehearsal rehearsal(builder, walkthrough);
    for (const WalkthroughStep& step : walkthrough.steps) {
        if (std::optional<StepFailure> failure = rehearsal.take(step)) {
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace ninefold::sim

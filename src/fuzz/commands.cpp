#include "input.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/game/stage.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/world/placement.hpp"

#include <array>

namespace ninefold::fuzz {
namespace {

world::Character& join(game::Stage& stage, std::string name, std::size_t choice) {
    world::World& world = stage.world();
    const auto& classes = world.content().classes;
    const auto calling = classes.begin() + static_cast<std::ptrdiff_t>(choice % classes.size());
    world::Character& player =
        make_player(world, std::move(name), world.content().game.default_race, calling->id);
    player.level = 1 + static_cast<int>(choice % 100);
    play::outfit_newcomer(world, player);
    player.coins = 100'000;
    stage.screens().open(player);
    play::enter_world(world, player, world.content().game.start_room);
    return player;
}

} // namespace

/// The first byte picks a class and a level. Each line after it is typed by Ann, or by Bob if it
/// starts with a space, and an empty one lets a round pass.
void try_input(std::string_view input) {
    static const auto catalogue = content::load("tests/data").catalogue;
    if (input.empty()) {
        return;
    }
    const std::size_t choice = static_cast<unsigned char>(input.front());
    rules::SeededDice dice(choice);
    game::Stage stage(catalogue, dice);
    play::populate_world(stage.world());
    const std::array players{&join(stage, "Ann", choice), &join(stage, "Bob", choice + 1)};
    for (input.remove_prefix(1); !input.empty();) {
        const std::string_view line = input.substr(0, input.find('\n'));
        input.remove_prefix(std::min(line.size() + 1, input.size()));
        const Instant now = stage.world().now;
        if (line.empty()) {
            stage.realm().play_until(now + catalogue->game.figures.timing.round);
        } else {
            stage.type(*players[line.starts_with(' ') ? 1 : 0], text::PlayerText(line).view(), now);
        }
        for (const world::CharacterHandle reader : stage.screens().take_waiting()) {
            stage.screens().take(reader);
        }
    }
}

} // namespace ninefold::fuzz

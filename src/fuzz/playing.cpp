#include "playing.hpp"

#include "ninefold/game/stage.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>
#include <array>

namespace ninefold::fuzz {
namespace {

world::Character& join(game::Stage& stage, std::string name, std::size_t choice,
                       Id<content::RoomPlan> room) {
    world::World& world = stage.world();
    const auto& classes = world.content().classes;
    const auto calling = classes.begin() + static_cast<std::ptrdiff_t>(choice % classes.size());
    world::Character& player =
        make_player(world, std::move(name), world.content().game.default_race, calling->id);
    player.level = 1 + static_cast<int>(choice) % world.figures().progress.max_level;
    play::outfit_newcomer(world, player);
    player.coins = 100'000;
    stage.screens().open(player);
    play::enter_world(world, player, room);
    return player;
}

} // namespace

void play_lines(const std::shared_ptr<const content::Catalogue>& catalogue, std::size_t choice,
                Id<content::RoomPlan> room, std::string_view lines) {
    rules::SeededDice dice(choice);
    game::Stage stage(catalogue, dice);
    // Filling the whole world would take far longer than the lines do.
    for (const content::RoomPlan& plan : catalogue->rooms) {
        if (plan.id == room ||
            std::ranges::count(plan.exits.values, room, &content::Exit::to) > 0) {
            play::populate_room(stage.world(), plan);
        }
    }
    const std::array players{&join(stage, "Ann", choice, room),
                             &join(stage, "Bob", choice + 1, room)};
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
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

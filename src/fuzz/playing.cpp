#include "playing.hpp"

#include "ninefold/game/text_game.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>
#include <array>

namespace ninefold::fuzz {
namespace {

world::Character& join(game::TextGame& text_game, std::string name, std::size_t choice,
                       Id<content::RoomPlan> room) {
    world::World& world = text_game.world();
    const auto& classes = world.content().classes;
    const auto own_class = classes.begin() + static_cast<std::ptrdiff_t>(choice % classes.size());
    world::Character& player =
        make_player(world, std::move(name), world.content().game.default_race, own_class->id);
    player.level = 1 + static_cast<int>(choice) % world.figures().progress.max_level;
    play::outfit_newcomer(world, player);
    player.coins = 100'000;
    text_game.screens().open(player);
    play::enter_world(world, player, room);
    return player;
}

} // namespace

void play_lines(const std::shared_ptr<const content::Catalogue>& catalogue, std::size_t choice,
                Id<content::RoomPlan> room, std::string_view lines) {
    rules::SeededDice dice(choice);
    game::TextGame text_game(catalogue, dice);
    // Filling the whole world would take far longer than the lines do.
    for (const content::RoomPlan& plan : catalogue->rooms) {
        if (plan.id == room || std::ranges::count(plan.exits, room, &content::Exit::to) > 0) {
            play::populate_room(text_game.world(), plan);
        }
    }
    const std::array players{&join(text_game, "Ann", choice, room),
                             &join(text_game, "Bob", choice + 1, room)};
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        const Instant now = text_game.world().now;
        if (line.empty()) {
            text_game.engine().play_until(now + catalogue->game.figures.timing.round);
        } else {
            text_game.type(*players[line.starts_with(' ') ? 1 : 0], text::PlayerText(line).view(),
                           now);
        }
        for (const world::CharacterHandle reader : text_game.screens().take_waiting()) {
            text_game.screens().take(reader);
        }
    }
}

} // namespace ninefold::fuzz

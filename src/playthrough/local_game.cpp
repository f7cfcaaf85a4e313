#include "local_game.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::playthrough {

LocalGame::LocalGame(const std::shared_ptr<const content::Catalogue>& data,
                     Id<content::Class> own_class, std::uint64_t seed, Transcript transcript)
    : dice_(seed), text_game_(data, dice_), transcript_(std::move(transcript)) {
    world::World& world = text_game_.world();
    play::populate_world(world);
    world::Character& player =
        world::make_player(world, "Pilgrim", data->game.default_race, own_class);
    player_ = player.handle;
    player.player->preferences.colour = false;
    play::outfit_newcomer(world, player);
    // A width of 0 turns wrapping off, since the bot matches each sentence as one line.
    text_game_.screens().open(player).client.width = 0;
    play::enter_world(world, player, data->game.start_room);
}

Printed LocalGame::enter(std::string_view line) {
    if (transcript_) {
        transcript_(std::string{line} + "\n");
    }
    text_game_.type(text_game_.world().characters[player_], line, now());
    return take();
}

Printed LocalGame::wait_until(Instant limit) {
    const view::Screen& screen = *text_game_.screens().find(player_);
    while (screen.out.empty() && now() < limit) {
        text_game_.engine().play_until(std::clamp(text_game_.engine().next_due(), now(), limit));
    }
    return take();
}

Printed LocalGame::take() {
    view::Delivery delivery = text_game_.screens().take(player_);
    if (transcript_) {
        std::string text = delivery.lines + delivery.prompt;
        std::erase(text, '\r');
        transcript_(text);
    }
    return {std::move(delivery.lines), std::move(delivery.prompt)};
}

} // namespace ninefold::playthrough

#include "seat.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::sim::bot {

Seat::Seat(const std::shared_ptr<const content::Catalogue>& data, Id<content::Class> calling,
           std::uint64_t seed, Transcript transcript)
    : dice_(seed), stage_(data, dice_), transcript_(std::move(transcript)) {
    world::World& world = stage_.world();
    play::populate_world(world);
    world::Character& player =
        world::make_player(world, "Pilgrim", data->game.default_race, calling);
    player_ = player.handle;
    player.player->preferences.colour = false;
    play::outfit_newcomer(world, player);
    // A window so wide that no sentence is split.
    stage_.screens().open(player).client.width = 0;
    play::enter_world(world, player, data->game.start_room);
}

Printed Seat::enter(std::string_view line) {
    if (transcript_) {
        transcript_(std::string{line} + "\n");
    }
    stage_.type(stage_.world().characters[player_], line, now());
    return take();
}

Printed Seat::wait_until(Instant limit) {
    const view::Screen& screen = *stage_.screens().find(player_);
    while (screen.out.empty() && now() < limit) {
        stage_.realm().play_until(std::clamp(stage_.realm().next_due(), now(), limit));
    }
    return take();
}

Printed Seat::take() {
    view::Delivery delivery = stage_.screens().take(player_);
    if (transcript_) {
        std::string text = delivery.lines + delivery.prompt;
        std::erase(text, '\r');
        transcript_(text);
    }
    return {std::move(delivery.lines), std::move(delivery.prompt)};
}

} // namespace ninefold::sim::bot

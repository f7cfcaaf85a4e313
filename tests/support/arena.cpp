#include "support/arena.hpp"

#include "ninefold/game/text_game.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::testing {

Arena::Arena(Data data) : text_game_(std::make_unique<game::TextGame>(std::move(data), dice)) {
    world().add_observer(*this);
}

Arena::~Arena() = default;

Actor& Arena::player(std::string name) {
    world::Character& player = world::make_player(
        world(), std::move(name), content().game.default_race, content().classes.begin()->id);
    player.player->preferences.colour = false;
    view::Screen& screen = text_game_->screens().open(player);
    screen.client.width = 0;
    world::place(world(), player, yard());
    return actor(player.handle);
}

Actor& Arena::npc(std::string_view kind) {
    return actor(world::spawn_npc(world(), id(content().npcs, kind), yard()).handle);
}

Actor& Arena::actor(world::CharacterHandle handle) {
    const auto known = std::ranges::find(actors_, handle, &Actor::handle);
    return known == actors_.end() ? actors_.emplace_back(*this, handle) : *known;
}

void Arena::populate() {
    play::populate_world(world());
}

void Arena::next_round() {
    Instant due = now() + world().figures().timing.round;
    for (const Actor& actor : actors_) {
        if (actor.exists()) {
            due = std::min(due, world().room_of(*actor).clock.next_round);
        }
    }
    text_game_->engine().play_until(due);
}

void Arena::next_rounds(int count) {
    for (int round = 0; round < count; ++round) {
        next_round();
    }
}

void Arena::wait(Duration time) {
    text_game_->engine().play_until(now() + time);
}

void Arena::stall(Duration time) {
    text_game_->engine().advance_to(now() + time);
}

void Arena::forget() {
    record_.entries.clear();
    for (Actor& actor : actors_) {
        actor.forget();
    }
}

world::Room& Arena::room(std::string_view name) const {
    for (const content::RoomPlan& plan : content().rooms) {
        const std::string_view spelled = content().spelling(plan.id);
        if (spelled == name || spelled.substr(spelled.find(':') + 1) == name) {
            return world().room(plan.id);
        }
    }
    throw std::invalid_argument("the data has no such room: " + std::string(name));
}

world::World& Arena::world() const {
    return text_game_->world();
}

void Arena::observe(const world::Event& event) {
    record_.add(now(), event);
}

Id<content::RoomPlan> Arena::yard() const {
    const content::RoomPlan& start = content().rooms[content().game.start_room];
    const Id<content::RoomPlan> north = start.exits[content::Direction::North].to;
    return north ? north : start.id;
}

} // namespace ninefold::testing

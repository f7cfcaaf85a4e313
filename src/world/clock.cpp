#include "ninefold/world/clock.hpp"

#include <algorithm>

namespace ninefold::world {

void wake_room(World& world, Room& room, Instant wanted) {
    RoomClock& clock = room.clock;
    const Instant soonest =
        std::max({wanted, world.now, clock.last_round + world.figures().timing.round});
    if (soonest < clock.next_round) {
        clock.next_round = soonest;
        world.timers.add(soonest, {.kind = Timer::Kind::Round, .room = room.id});
    }
}

void alert_room(World& world, const Character& newcomer) {
    if (newcomer.room && world.room_of(newcomer).occupants.size() > 1) {
        world.timers.add(world.now, {.kind = Timer::Kind::Lookout, .room = newcomer.room});
    }
}

Instant next_round_in(const World& world, const Room& room) {
    return std::max(world.now, room.clock.last_round + world.figures().timing.round);
}

void queue_order(World& world, Character& character, const Order& order) {
    drop_order(world, character);
    Room& room = world.room_of(character);
    character.fight.order = order;
    room.queue.push_back(character.handle);
    wake_room(world, room, world.now);
}

void drop_order(World& world, Character& character) {
    if (character.fight.order) {
        character.fight.order.reset();
        std::erase(world.room_of(character).queue, character.handle);
    }
}

} // namespace ninefold::world

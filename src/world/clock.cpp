#include "ninefold/world/clock.hpp"

#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

/// When the room next has something for a round to do; `never` if it is quiet (R3).
Instant next_business(const World& world, const Room& room) {
    if (!room.fighters.empty() || !room.queue.empty()) {
        return world.now;
    }
    Instant soonest = never;
    for (const CharacterHandle handle : room.occupants) {
        const Character& occupant = world.characters[handle];
        soonest = std::min(soonest, occupant.is_fallen() ? world.now : next_tick(occupant));
    }
    return soonest;
}

/// A tick of a room's clock. Rounds that a stall has missed altogether are dropped (R3).
struct RoundDue {
    static constexpr std::string_view name = "round";

    void run(World& world, const Present& present) const {
        Room& room = *present.room;
        RoomClock& clock = room.clock;
        if (clock.next_round != world.now) {
            return;
        }
        const Duration period = world.figures().timing.round;
        const Duration missed = period * ((world.real_now - world.now) / period);
        const bool runs = missed == Duration::zero() && next_business(world, room) <= world.now;
        if (runs) {
            clock.last_round = world.now;
            world.run_round(world, room);
        } else if (missed > Duration::zero()) {
            // The dropped rounds keep their places, so that no round can be squeezed in among them.
            clock.last_round = world.now + missed - period;
        }
        clock.next_round = never;
        wake_room(world, room, next_business(world, room));
        if (!runs) {
            world.emit(room.id, RoundSkipped{});
        }
    }
};

} // namespace

void wake_room(World& world, Room& room, Instant wanted) {
    RoomClock& clock = room.clock;
    const Instant soonest =
        std::max({wanted, world.now, clock.last_round + world.figures().timing.round});
    if (soonest < clock.next_round) {
        clock.next_round = soonest;
        world.agenda.at(soonest, {.room = room.id}, RoundDue{});
    }
}

void restart_clock(World& world, Room& room) {
    if (room.clock.next_round <= world.now) {
        room.clock.next_round = never;
    }
    wake_room(world, room, next_business(world, room));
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

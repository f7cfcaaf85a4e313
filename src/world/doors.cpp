#include "ninefold/world/doors.hpp"

#include <algorithm>

namespace ninefold::world {

using content::Direction;
using content::Latch;

Latch latch_of(const World& world, const content::RoomPlan& plan, Direction direction) {
    const content::Door* door = plan.exits[direction].door.get();
    if (!door) {
        return Latch::Open;
    }
    const DoorState& state = world.room(plan.id).doors[direction];
    // A bar outlasts its time while there is a fight, so only its timer lifts it.
    return world.now < state.until || state.latch == Latch::Barred ? state.latch
                                                                   : door->lock.starts;
}

bool is_passable(const World& world, const content::RoomPlan& plan, Direction direction) {
    return plan.exits[direction].to && latch_of(world, plan, direction) == Latch::Open;
}

bool is_apparent(const World& world, const content::RoomPlan& plan, Direction direction) {
    const content::Exit& exit = plan.exits[direction];
    return exit.to && (!exit.door || !exit.door->secret || is_passable(world, plan, direction));
}

std::optional<std::vector<Direction>>
find_route(const World& world, Id<content::RoomPlan> from,
           const std::function<bool(const content::RoomPlan&)>& is_goal) {
    struct Reached {
        const content::RoomPlan* room = nullptr;
        std::size_t from = 0;
        Direction by = Direction::North;
    };
    std::vector<Reached> reached{{&world.content().rooms[from]}};
    std::vector<bool> seen;
    const auto is_new = [&](Id<content::RoomPlan> room) {
        seen.resize(std::max<std::size_t>(seen.size(), room.symbol + 1));
        const bool was_seen = seen[room.symbol];
        seen[room.symbol] = true;
        return !was_seen;
    };
    is_new(from);
    for (std::size_t at = 0; at < reached.size(); ++at) {
        const content::RoomPlan& room = *reached[at].room;
        if (is_goal(room)) {
            std::vector<Direction> route;
            for (std::size_t back = at; back != 0; back = reached[back].from) {
                route.push_back(reached[back].by);
            }
            std::ranges::reverse(route);
            return route;
        }
        for (const Direction way : values_of<Direction>) {
            if (is_apparent(world, room, way) && latch_of(world, room, way) < Latch::Locked &&
                is_new(room.exits[way].to)) {
                reached.push_back({&world.content().rooms[room.exits[way].to], at, way});
            }
        }
    }
    return std::nullopt;
}

} // namespace ninefold::world

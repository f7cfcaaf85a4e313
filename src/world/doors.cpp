#include "ninefold/world/doors.hpp"

namespace ninefold::world {

using content::Direction;
using content::Latch;

Latch latch_of(const World& world, const content::RoomPlan& plan, Direction direction) {
    const content::Door* door = plan.exits[direction].door.get();
    if (!door) {
        return Latch::Open;
    }
    const DoorState& state = world.room(plan.id).doors[direction];
    return world.now < state.until ? state.latch : door->lock.starts;
}

bool is_passable(const World& world, const content::RoomPlan& plan, Direction direction) {
    return plan.exits[direction].to && latch_of(world, plan, direction) == Latch::Open;
}

bool is_apparent(const World& world, const content::RoomPlan& plan, Direction direction) {
    const content::Exit& exit = plan.exits[direction];
    return exit.to && (!exit.door || !exit.door->secret || is_passable(world, plan, direction));
}

} // namespace ninefold::world

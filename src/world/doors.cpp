#include "ninefold/world/doors.hpp"

namespace ninefold::world {

content::Latch latch_of(const World& world, const content::RoomPlan& plan,
                        const content::Exit& exit) {
    if (!exit.door) {
        return content::Latch::Open;
    }
    const auto& doors = world.room(plan.id).doors;
    const auto left = doors.find(exit.way);
    // A bar outlasts its time while there is a fight, so only its timer lifts it.
    const bool stands = left != doors.end() && (world.now < left->second.until ||
                                                left->second.latch == content::Latch::Barred);
    return stands ? left->second.latch : exit.door->lock.starts;
}

} // namespace ninefold::world

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// Whether the room needs a light at any hour.
[[nodiscard]] bool can_need_light(const World& world, const content::RoomPlan& plan);

/// Whether the room needs a light, by its flag or by the hour, whether or not it has one.
[[nodiscard]] bool needs_light(const World& world, Id<content::RoomPlan> room);

/// Whether the viewer can make nothing out in a room: it needs a light, and no one there has one.
/// NPCs need none.
[[nodiscard]] bool is_too_dark(const World& world, const Character& viewer,
                               Id<content::RoomPlan> room);

[[nodiscard]] inline bool is_in_the_dark(const World& world, const Character& viewer) {
    return is_too_dark(world, viewer, viewer.room);
}

} // namespace ninefold::world

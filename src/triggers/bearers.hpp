#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::triggers {

/// Something with a trigger for an occasion's cue, and the roles that its triggers would have.
struct Bearer {
    /// The order in which they are asked.
    enum class Kind : std::uint8_t { area, room, character, item, effect };

    Kind kind = Kind::area;
    const std::vector<content::Trigger>* triggers = nullptr;
    world::Roles roles;
    content::Power power;
    Id<content::Effect> effect;
};

/// It allocates nothing when there are none, as there usually are.
[[nodiscard]] std::vector<Bearer> bearers_for(const world::World& world,
                                              const world::Occasion& occasion);

/// Whether the room or its area has a trigger for the cue.
[[nodiscard]] bool place_listens(const world::World& world, Id<content::RoomPlan> room,
                                 content::Cue cue);

} // namespace ninefold::triggers

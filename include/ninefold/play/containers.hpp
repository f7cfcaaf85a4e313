#pragma once

#include "ninefold/world/world.hpp"

// Moving items into and out of a container that the actor carries, wears or stands beside.

namespace ninefold::play {

/// Why nothing can go into or come out of this item: it is not a container, or it is shut.
[[nodiscard]] world::Refusal container_refusal(const world::World& world,
                                               const world::Character& actor,
                                               const world::Item& container);

// The caller checks `container_refusal` first. Each returns false when there is no room left, so
// that a caller with more items to move can stop.

bool put_in(world::World& world, world::Character& actor, world::Uid item, world::Uid container);
bool take_out(world::World& world, world::Character& actor, world::Uid item, world::Uid container);

} // namespace ninefold::play

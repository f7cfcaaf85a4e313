#pragma once

#include "ninefold/world/world.hpp"

// A container here is carried by the actor, or on the ground of its room.

namespace ninefold::play {

/// Null when there is no such item within the actor's reach.
world::Item* item_at_hand(world::World& world, world::Character& actor, world::Uid uid);

/// Why nothing can go in or come out: it is no container, or it is shut.
[[nodiscard]] world::Refusal container_refusal(const world::World& world,
                                               const world::Character& actor,
                                               const world::Item& container);

/// These two take it that `container_refusal` had nothing to say, and say whether to go on.
bool put_in(world::World& world, world::Character& actor, world::Uid item, world::Uid container);
bool take_out(world::World& world, world::Character& actor, world::Uid item, world::Uid container);

} // namespace ninefold::play

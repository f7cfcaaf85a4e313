#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Quests that can be done again and again. A player has one at a time.

/// The bounties that this player could be given now, by any giver.
[[nodiscard]] std::vector<const content::Quest*> bounties_for(const world::World& world,
                                                              const world::Character& player);

/// Hands in a bounty that is done, or else takes one from a giver in the room.
void ask_for_bounty(world::World& world, world::Character& player);
void drop_bounty(world::World& world, world::Character& player);

} // namespace ninefold::play

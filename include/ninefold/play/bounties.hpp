#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Quests that can be done again and again. A player has one at a time.

/// Those that this player could be given now, by any giver. The one that it has just finished is
/// left out, while there is another.
[[nodiscard]] std::vector<const content::Quest*> bounties_for(const world::World& world,
                                                              const world::Character& player);

/// Those that it can take from a giver in the room. With none, it has been told why, or has handed
/// in the one that it had.
std::vector<const content::Quest*> ask_for_bounties(world::World& world, world::Character& player);
/// The quest must be one of those.
void take_bounty(world::World& world, world::Character& player, const content::Quest& quest);
void drop_bounty(world::World& world, world::Character& player);

} // namespace ninefold::play

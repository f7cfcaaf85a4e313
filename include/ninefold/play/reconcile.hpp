#pragma once

#include "ninefold/world/world.hpp"

// Bringing live things into line with data that has changed under them.

namespace ninefold::play {

/// Shelves the items that the data has lost, and hands back those that it has regained.
void sort_items(const content::Catalogue& catalogue, world::Character& player);

/// Swaps in new data, between rounds. It must still have every player's race and class.
void adopt_content(world::World& world, std::shared_ptr<const content::Catalogue> catalogue);

/// Removes the residents that a room's plan no longer has, once they are out of any fight.
void retire_surplus(world::World& world, world::Room& room);

} // namespace ninefold::play

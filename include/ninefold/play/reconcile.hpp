#pragma once

#include "ninefold/world/world.hpp"

// Bringing live things into line with data that has changed under them.

namespace ninefold::play {

/// Shelves the items that the data has lost, and hands back those that it has regained.
void sort_items(const content::Catalogue& catalogue, world::Character& player);

/// Empties out of containers what can no longer be in them, and drops what the data has lost.
void sort_items_in(world::World& world, world::Room& room);

/// Swaps in new data, between rounds. It must still have every player's race and class.
void adopt_content(world::World& world, std::shared_ptr<const content::Catalogue> catalogue);

/// A reactor: residents that a reload left over while they fought go once they stop.
void retire_surplus_after_fights(world::Reactors& reactors);

} // namespace ninefold::play

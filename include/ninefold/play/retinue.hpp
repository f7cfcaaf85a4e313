#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// W6: the NPCs that a player owns.

/// Null when it has none of that bond in the room.
[[nodiscard]] const world::Character*
retainer_here(const world::World& world, const world::Character& owner, content::Bond bond);

void mount(world::World& world, world::Character& rider, world::Character& steed);

/// Gets off a mount, or else hands a hero back its own will.
void dismount(world::World& world, world::Character& rider);

/// Takes control of a hero, or gives it up if it is already ridden.
void ride(world::World& world, world::Character& owner, world::Character& hero);

/// Whom a player's fighting commands direct: the hero that it rides, or itself.
world::Character& fighter_for(world::World& world, world::Character& player);

void dismiss(world::World& world, world::Character& owner, world::Character& retainer);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// A player's retinue is the NPCs that it owns: pets, minions, companions, heroes and mounts (W6).

/// The owner's NPC of that sort, such as its mount, or null if it has none in the room.
[[nodiscard]] const world::Character*
retainer_here(const world::World& world, const world::Character& owner, content::Bond bond);

void mount(world::World& world, world::Character& rider, world::Character& steed);

/// Gets off a mount, or else gives up control of a ridden hero.
void dismount(world::World& world, world::Character& rider);

/// Takes control of a hero, or gives it up if it is already ridden.
void ride(world::World& world, world::Character& owner, world::Character& hero);

/// Whom a player's fighting commands direct: the hero that it rides, or itself.
[[nodiscard]] const world::Character& fighter_for(const world::World& world,
                                                  const world::Character& player);

void dismiss(world::World& world, world::Character& owner, world::Character& retainer);

} // namespace ninefold::play

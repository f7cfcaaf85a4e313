#pragma once

#include "ninefold/accounts/records.hpp"

// Between saved things and live ones. The data may have changed in the meantime.

namespace ninefold::accounts {

/// Makes the player's body, which is in no room yet. A new one is given its starting gear.
world::Character& restore_player(world::World& world, const std::string& name, SavedPlayer saved);

/// Gives back the followers that the data now lacks or has no place for, to be saved with the rest.
std::vector<Follower> restore_retinue(world::World& world, world::Character& owner,
                                      std::vector<Follower> retinue, Id<content::RoomPlan> room);

/// Gives the room that it was put in.
Id<content::RoomPlan> restore_corpse(world::World& world, SavedCorpse saved);

[[nodiscard]] std::vector<Follower> followers_of(const world::World& world,
                                                 const world::Character& player);

} // namespace ninefold::accounts

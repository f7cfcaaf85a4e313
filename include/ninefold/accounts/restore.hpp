#pragma once

#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/records.hpp"
#include "ninefold/accounts/storage.hpp"

// Between saved things and live ones. The data may have changed in the meantime.

namespace ninefold::accounts {

/// Makes the player's body, which is in no room yet. A new one is given its starting gear.
world::Character& restore_player(world::World& world, const std::string& name, SavedPlayer saved);

/// Gives back the followers that the data now lacks or has no place for, to be saved with the rest.
std::vector<Follower> restore_retinue(world::World& world, world::Character& owner,
                                      std::vector<Follower> retinue, Id<content::RoomPlan> room);

/// Fills an empty world: first with what was saved, and then from the rooms' plans. A record that
/// cannot be read is logged. Gives the room of each player's corpse.
std::map<world::Uid, Id<content::RoomPlan>> restore_world(world::World& world,
                                                          const SavedWorld& saved, Log& log);

[[nodiscard]] std::vector<Follower> followers_of(const world::World& world,
                                                 const world::Character& player);

} // namespace ninefold::accounts

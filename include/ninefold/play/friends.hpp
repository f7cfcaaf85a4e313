#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

inline constexpr std::size_t most_friends = 50;

/// Adds a name to the player's friends, or takes it off them.
void toggle_friend(world::World& world, world::Character& player, const std::string& name);

/// Tells those who have the player as a friend, and whom it does not ignore, that it comes or goes.
void announce_to_friends(world::World& world, const world::Character& player, bool coming);

/// Whether a friend is playing, as far as this player is allowed to know.
[[nodiscard]] bool is_friend_about(const world::World& world, const world::Character& player,
                                   const std::string& name);

} // namespace ninefold::play

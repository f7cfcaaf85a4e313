#pragma once

#include "ninefold/world/world.hpp"

#include <string_view>
#include <vector>

namespace ninefold::play {

// A team (W6) lasts as long as any saved player belongs to it. It is known by its id, so
// no one can get into a team by founding another of the same name.

void found_team(world::World& world, world::Character& founder, std::string_view name);
void invite_to_team(world::World& world, world::Character& member, world::Character& guest);

/// Accepts the last invitation. Any `name` must be that of the team, or of whoever invited.
void join_team(world::World& world, world::Character& guest, std::string_view name = {});
void leave_team(world::World& world, world::Character& member);

/// The members of a player's team who are in the world, itself included.
[[nodiscard]] std::vector<world::CharacterHandle> teammates(const world::World& world,
                                                            const world::Character& member);

} // namespace ninefold::play

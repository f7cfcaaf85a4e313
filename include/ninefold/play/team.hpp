#pragma once

#include "ninefold/world/world.hpp"

#include <string_view>
#include <vector>

namespace ninefold::play {

// W6. A team lasts as long as any saved player belongs to it. It is known by its id, so founding
// another of the same name is no way in.

void found_team(world::World& world, world::Character& founder, std::string_view name);
void invite_to_team(world::World& world, world::Character& member, world::Character& guest);

/// Accepts the last invitation.
void join_team(world::World& world, world::Character& guest);
void leave_team(world::World& world, world::Character& member);

/// The members of a player's team who are in the world, itself included.
[[nodiscard]] std::vector<world::CharacterHandle> teammates(const world::World& world,
                                                            const world::Character& member);

} // namespace ninefold::play

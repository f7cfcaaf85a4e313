#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Following and parties (W6). Anyone may follow another player. A party takes both sides' consent,
// in either order: the joiner follows, and the leader invites.

/// Whom a player goes along with: its party's leader, or else whom it follows. It may be null.
[[nodiscard]] const world::Character* leader_of(const world::World& world,
                                                const world::Character& player);

/// Why one player can't tell, invite or give to another: the other ignores it.
[[nodiscard]] world::Refusal ignored_refusal(const world::Character& sender,
                                             const world::Character& receiver);

void follow(world::World& world, world::Character& follower, world::Character& leader);

/// Leaves any party, and follows no one.
void go_alone(world::World& world, world::Character& player);

void invite_to_party(world::World& world, world::Character& leader, world::Character& guest);

/// Sends away a member of the party, or a follower.
void expel(world::World& world, world::Character& leader, world::Character& member);

/// Sends away every follower who is not in its party.
void shake_off_followers(world::World& world, world::Character& leader);

/// Attacks whomever the ally is fighting.
void assist(world::World& world, world::Character& helper, const world::Character& ally);

} // namespace ninefold::play

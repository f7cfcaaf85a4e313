#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Moving things between hands, the ground and corpses. Each item named must be where the
// function looks for it. Those that return a bool say whether they did it.

[[nodiscard]] bool can_carry_more(const world::World& world, const world::Character& character);

bool pick_up(world::World& world, world::Character& taker, world::Uid item);
void drop(world::World& world, world::Character& holder, world::Uid item);
bool give(world::World& world, world::Character& giver, world::Uid item,
          world::Character& receiver);
void give_coins(world::World& world, world::Character& giver, std::int64_t coins,
                world::Character& receiver);

/// Shares coins evenly among the party's players in the room. The giver keeps any remainder.
world::Refusal split_coins(world::World& world, world::Character& giver, std::int64_t coins);

/// W4: a player's corpse is its owner's alone at first.
[[nodiscard]] world::Refusal loot_refusal(const world::World& world, const world::Character& looter,
                                          const world::Corpse& corpse);

/// These two take it that `loot_refusal` had nothing to say.
void loot_coins(world::World& world, world::Character& looter, world::Corpse& corpse);
bool loot_item(world::World& world, world::Character& looter, world::Corpse& corpse,
               world::Uid item);

/// Takes all that the looter can carry.
void loot_all(world::World& world, world::Character& looter, world::Corpse& corpse);

} // namespace ninefold::play

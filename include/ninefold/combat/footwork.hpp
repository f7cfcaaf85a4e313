#pragma once

#include "ninefold/world/world.hpp"

// Spots, reach and getting out of the way (M7 and M8).

namespace ninefold::combat {

/// `typed` is when the line reached the server, which is what a perfect dodge is timed by.
void step(world::World& world, world::Character& fighter, rules::Spot spot, Instant typed);

/// Steps to the `safe_spot`, at the cost of the coming round's swings.
void dodge(world::World& world, world::Character& fighter);

/// Those in the room who are winding up a blow that could strike this fighter.
[[nodiscard]] std::vector<const world::Character*>
winding_up_against(const world::World& world, const world::Character& fighter);

/// The spots that its enemies' wind-ups will strike.
[[nodiscard]] EnumSet<rules::Spot> threatened_spots(const world::World& world,
                                                    const world::Character& fighter);

/// A spot that no wind-up threatens, in reach if there is one.
[[nodiscard]] std::optional<rules::Spot> safe_spot(const world::World& world,
                                                   const world::Character& fighter);

/// Whether it is at the back with an ally standing forward.
[[nodiscard]] bool is_sheltered(const world::World& world, const world::Character& fighter);

/// Whether a melee blow could get from one to the other, closing in if need be.
[[nodiscard]] bool in_reach(const world::World& world, const world::Character& attacker,
                            const world::Character& target);

} // namespace ninefold::combat

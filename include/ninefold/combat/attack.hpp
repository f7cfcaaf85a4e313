#pragma once

#include "ninefold/world/world.hpp"

// Starting and leaving fights. Here and in the rest of this module, a function that acts tells
// the actor why when it will not, and a `..._refusal` function only asks.

namespace ninefold::combat {

/// A2: whatever stops this character from starting any violence.
[[nodiscard]] world::Refusal violence_refusal(const world::World& world,
                                              const world::Character& attacker);

/// A2: whatever stops it from attacking this target.
[[nodiscard]] world::Refusal attack_refusal(const world::World& world,
                                            const world::Character& attacker,
                                            const world::Character& target);

/// A1: starts a fight, joins one, or changes target.
void attack(world::World& world, world::Character& attacker, world::Character& target);

/// M2: a bare `attack`, at the lock or else at the best enemy here.
void attack_by_priority(world::World& world, world::Character& attacker);

/// Stops swinging and drops any order, and so does its retinue. A fight with those who don't
/// fight back ends.
void stop(world::World& world, world::Character& fighter);

/// Undoes `stop`, without a word.
void resume(world::World& world, world::Character& fighter);

/// L1: whatever forbids flight.
[[nodiscard]] world::Refusal flight_refusal(const world::Character& runner);

/// L1: queues flight for the next phase 1.
void order_flight(world::World& world, world::Character& runner);

/// Queues stepping between an ally and the NPCs that are fighting it.
void order_rescue(world::World& world, world::Character& rescuer, const world::Character& ally);

/// Whether it is on its feet with no enemy in the room (L2).
[[nodiscard]] bool may_quit(const world::World& world, const world::Character& player);

/// A4 and S2: everyone that an area attack by this character falls on.
[[nodiscard]] std::vector<const world::Character*> area_targets(const world::World& world,
                                                                const world::Character& attacker);

} // namespace ninefold::combat

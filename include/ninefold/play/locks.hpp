#pragma once

#include "ninefold/world/world.hpp"

// Opening, closing, locking and unlocking, which work alike for doors and containers.

namespace ninefold::play {

enum class LockAction { Open, Close, Lock, Unlock };

/// Works the door across an exit, which must have one. For an actor who has the key, opening a
/// locked door unlocks it first. After the area's delay the door goes back to how it starts.
void work_door(world::World& world, world::Character& actor, const content::Exit& exit,
               LockAction action);

/// Sets both sides of a door, which must be there, with no checks. `actor` may be empty.
void set_door(world::World& world, const content::RoomPlan& plan, const content::Exit& exit,
              content::Latch latch, world::CharacterHandle actor = {});

/// After a reload, no door waits longer than its area's delay, or stays locked by a key that it no
/// longer has.
void settle_doors(world::World& world, const content::RoomPlan& before,
                  const content::RoomPlan& plan);

/// Works the lid of an item that is at hand, in the same way.
void work_lid(world::World& world, world::Character& actor, world::Item& item, LockAction action);

/// Why the actor could not pick the lock of the door or the container that `job` names.
[[nodiscard]] world::Refusal picking_refusal(world::World& world, world::Character& actor,
                                             const world::Busy& job);

/// One try at a lock, for which there is no `picking_refusal`.
void try_lock(world::World& world, world::Character& actor, const world::Busy& job);

/// Tells the actor of any secret doors here.
void search(world::World& world, const world::Character& actor);

} // namespace ninefold::play

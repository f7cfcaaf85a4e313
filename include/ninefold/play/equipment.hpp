#pragma once

#include "ninefold/world/world.hpp"

#include <optional>

namespace ninefold::play {

// Wearing and wielding. In a fight a change of weapon waits for phase 1, and any other change is
// refused (R7).

/// Why the character could not use this item in this slot, as its hands are now.
[[nodiscard]] world::Refusal equip_refusal(const world::World& world,
                                           const world::Character& wearer,
                                           const content::ItemKind& kind, content::Slot slot);

/// Wears or wields a carried item, in its own slot unless another is given.
void equip(world::World& world, world::Character& wearer, world::Uid item,
           std::optional<content::Slot> slot = {});

/// Takes off what is in a slot, which must hold something.
void unequip(world::World& world, world::Character& wearer, content::Slot slot);

/// Makes a change at once, if it can still be made. A round calls this for one that was queued.
void change_weapon(world::World& world, world::Character& fighter, const world::WeaponOrder& order);

/// Why an item can't be put on without taking something else off, or can't be put on at all.
[[nodiscard]] world::Refusal free_slot_refusal(const world::World& world,
                                               const world::Character& wearer,
                                               const content::ItemKind& kind);

/// Where an item would go without displacing anything: its own slot, or for a second weapon the
/// off hand. Nothing when the character has no such place for it.
[[nodiscard]] std::optional<content::Slot> free_slot_for(const world::World& world,
                                                         const world::Character& wearer,
                                                         const content::ItemKind& kind);

} // namespace ninefold::play

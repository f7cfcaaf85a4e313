#pragma once

#include "ninefold/world/world.hpp"

// Keeps a potion, a bandage or a helpful ability from being spent where it would change nothing.

namespace ninefold::combat {

[[nodiscard]] world::Refusal waste_refusal(const world::World& world, const world::Character& user,
                                           const content::ItemKind& item,
                                           const world::Character& target);

/// An ability for all allies is wasted only when none of them needs it.
[[nodiscard]] world::Refusal waste_refusal(const world::World& world, const world::Character& user,
                                           const content::Ability& ability,
                                           const world::Character& target);

} // namespace ninefold::combat

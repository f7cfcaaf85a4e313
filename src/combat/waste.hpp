#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// Keeps a potion or a bandage from being used up where it would change nothing.
[[nodiscard]] world::Refusal waste_refusal(const world::World& world, const world::Character& user,
                                           const content::ItemKind& item,
                                           const world::Character& target);

} // namespace ninefold::combat

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// Keeps an item from being used when it is empty, against its `when`, or where it would change
/// nothing.
[[nodiscard]] world::Refusal use_refusal(const world::World& world, const world::Character& user,
                                         const world::Item& used, const world::Character& target);

} // namespace ninefold::combat

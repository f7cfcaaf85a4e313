#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// Explains to a fighter with no target that the one it had has just gone. It is empty if the
/// fighter had none, and then the caller asks whom it means.
[[nodiscard]] world::Refusal lost_target_refusal(const world::World& world,
                                                 const world::Character& fighter);

} // namespace ninefold::combat

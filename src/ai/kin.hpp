#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::ai {

/// Those who would answer this tactic's call, from the caller's room and the next ones.
[[nodiscard]] std::vector<const world::Character*> kin_in_earshot(const world::World& world,
                                                                  const world::Character& caller,
                                                                  const content::Tactic& tactic);

/// The call is seen, and its kin come and attack the caller's target.
void call_for_help(world::World& world, world::Character& caller, const content::Tactic& tactic);

} // namespace ninefold::ai

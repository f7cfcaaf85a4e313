#pragma once

#include "ninefold/combat/script.hpp"

namespace ninefold::triggers {

/// The game's `combat::WorldChanger`.
combat::ActionResult change_world(world::World& world, const content::Action& action,
                                  const world::Roles& roles);

} // namespace ninefold::triggers

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// What the world holds under the name of a character who is not playing. Storage sees to the rest.

void rename_player(world::World& world, const std::string& from, const std::string& to);

/// Frees the name. Parcels that were waiting for it go back.
void forget_player(world::World& world, const std::string& name);

} // namespace ninefold::play

#pragma once

#include "wording.hpp"

namespace ninefold::view {

/// A phrase for each zone in which an NPC is softer or harder than its tier makes it (K1).
[[nodiscard]] Phrases armour_zones(const Page& page, const world::Character& character);

} // namespace ninefold::view

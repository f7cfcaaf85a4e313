#pragma once

#include "ninefold/world/world.hpp"

#include <vector>

namespace ninefold::play {

/// A party, or a player who is in none, that wounded an NPC.
struct Side {
    /// Those who dealt damage, wherever they are now, and the rest of their party in the room.
    /// Whoever struck the last blow comes first.
    std::vector<const world::Character*> members;
    /// The fraction of the NPC's wounds that they and their followers dealt.
    double damage_share = 0;
};

/// Who shares in killing this NPC (W3). The side that dealt the most comes first.
[[nodiscard]] std::vector<Side> sides_against(const world::World& world,
                                              const world::Character& victim);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// W3: adds experience, and with it any levels.
void gain_experience(world::World& world, world::Character& player, std::int64_t experience);

/// W3: spends stat points.
void train(world::World& world, world::Character& player, rules::Stat stat, std::int64_t points);

/// S1 and S2.
void choose_style(world::World& world, world::Character& player, const content::Style& style);

} // namespace ninefold::play

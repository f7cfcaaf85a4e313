#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Adds experience, and any levels that it earns (W3).
void gain_experience(world::World& world, world::Character& player, std::int64_t experience);

/// Spends stat points to raise a stat (W3).
void train(world::World& world, world::Character& player, rules::Stat stat, std::int64_t points);

/// Switches the player to a fighting style, or tells it why it can't use that one (S1, S2).
void choose_style(world::World& world, world::Character& player, const content::Style& style);

} // namespace ninefold::play

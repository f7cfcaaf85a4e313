#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// What it costs this player to trade one talent for another.
[[nodiscard]] std::int64_t talent_price(const world::World& world, const world::Character& player);

/// The first for each choice is free. To replace one, the player must have agreed to pay.
void choose_talent(world::World& world, world::Character& player,
                   const content::TalentChoice& choice, const content::Talent& talent,
                   bool will_pay);

} // namespace ninefold::play

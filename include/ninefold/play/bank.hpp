#pragma once

#include "ninefold/play/goods.hpp"

namespace ninefold::play {

// Each player's coins and vault, which every room with the flag `bank` gives access to.

inline constexpr std::size_t most_banked_items = 50;

[[nodiscard]] world::Refusal bank_refusal(const world::World& world,
                                          const world::Character& player);

// The caller checks `bank_refusal` first. The items to withdraw must be in the vault.
void deposit(world::World& world, world::Character& player, const Goods& goods);
void withdraw(world::World& world, world::Character& player, const Goods& goods);

} // namespace ninefold::play

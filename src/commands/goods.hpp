#pragma once

#include "targets.hpp"

#include "ninefold/play/goods.hpp"

namespace ninefold::commands {

[[nodiscard]] Keywords coin_keywords(const Context& context);

/// How many coins `10 coins` or `all.coins` stands for. It is 0 if the player has been told that
/// the amount is wrong, and nothing if the words are not about coins.
[[nodiscard]] std::optional<std::int64_t> coins_named(const Context& context,
                                                      std::string_view words, std::int64_t owned);

/// Reads a list such as `sword, 2 potion, 20 coins`, of the given items and coins. It says why when
/// it gives nothing.
[[nodiscard]] std::optional<play::Goods> read_goods(const Context& context, std::string_view words,
                                                    std::vector<world::Item>& items,
                                                    std::int64_t coins);

} // namespace ninefold::commands

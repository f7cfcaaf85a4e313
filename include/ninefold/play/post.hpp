#pragma once

#include "ninefold/play/goods.hpp"

namespace ninefold::play {

// Letters, parcels and notices. A `number` counts from 1, as a list shows it, and must be in it.

inline constexpr std::size_t longest_letter = 1000;
inline constexpr std::size_t most_letters = 50;
inline constexpr std::size_t most_letters_from_one = 10;
inline constexpr std::size_t most_items_in_a_parcel = 10;
inline constexpr std::size_t most_notices_from_one = 5;

/// Why this can't be sent. The receiver need not be playing.
[[nodiscard]] world::Refusal letter_refusal(const world::World& world,
                                            const world::Character& sender,
                                            const world::Character& receiver, const Goods& goods);

void send_letter(world::World& world, world::Character& sender, const std::string& to,
                 std::string_view text, const Goods& goods);
void unwrap_parcel(world::World& world, world::Character& player, std::size_t number);

/// A parcel must be unwrapped first.
void discard_letter(world::World& world, const world::Character& player, std::size_t number);

/// Gives the parcels in a mailbox back to whoever sent them, and empties it.
void return_parcels(world::World& world, const std::string& name);

/// The oldest notice makes way when the board is full. The news is announced to everyone.
void pin_notice(world::World& world, const world::Character& author, std::string_view board,
                std::string_view text);
void unpin_notice(world::World& world, const world::Character& player, std::string_view board,
                  std::size_t number);

} // namespace ninefold::play

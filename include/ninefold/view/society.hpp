#pragma once

#include "ninefold/view/page.hpp"

namespace ninefold::view {

// The post, the boards, the bank, a trade, and what players can learn of one another.

/// A numbered line for each letter or notice.
void list_letters(const Page& page, const world::Mailbox& box);
void show_letter(const Page& page, const world::Letter& letter);

/// Says whether there is unread mail or news.
void show_post_waiting(const Page& page);

/// The reader must have a `play::trading_partner`.
void show_trade(const Page& page);
void show_bank(const Page& page);
void show_friends(const Page& page);

/// The other need not be playing.
void show_finger(const Page& page, const world::Character& other);

/// A player's own description, unless it is muted or the reader ignores it.
void show_description(const Page& page, const world::Character& other);

/// Lists the players whose names begin with `name_start`, by level and then name, and counts all.
void show_who(const Page& page, std::span<const world::Character* const> players,
              std::string_view name_start);

/// The rule on fights between players where the reader stands.
void show_pvp_rule(const Page& page);

/// A ban's end, if it has one, and its reason.
[[nodiscard]] std::string terms_of(const content::Catalogue& data, const world::Exclusion& ban);

} // namespace ninefold::view

#pragma once

#include "ninefold/view/page.hpp"

// What lies beyond the reader's room.

namespace ninefold::view {

/// Who is here, and in the next few rooms along each open exit.
void show_scan(const Page& page);
/// The reader's area, and the players in it; or with a word, those there whom it names.
void show_whereabouts(const Page& page, std::string_view word);
/// Every area by level, and the way to the one that suits the reader, or that `word` names.
void show_areas(const Page& page, std::string_view word);
/// The game's clock, and when the day or the night will end.
void show_time(const Page& page);

/// Who made the reader's area; or with a word, the areas that it names.
void show_credits(const Page& page, std::string_view word);

/// The rooms nearby on this floor.
void show_map(const Page& page);

} // namespace ninefold::view

#pragma once

#include "ninefold/view/page.hpp"
#include "ninefold/world/events/fighting.hpp"

namespace ninefold::view {

// What a telegraphed blow will strike, and what the reader can do about it (M8).

void write_warning(const Page& page, const world::Warning& warning);

/// "centre and left", or "every spot".
[[nodiscard]] std::string spots_struck(const Page& page, const world::WindUp& wind_up);

/// For a blow that strikes every spot: a line on what answers it. Says whether it wrote one.
bool write_answer(const Page& page, const world::Character& npc);

} // namespace ninefold::view

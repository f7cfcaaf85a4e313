#pragma once

#include "ninefold/view/page.hpp"

// What players are shown of themselves, when they ask.

namespace ninefold::view {

void show_score(const Page& page);
void show_inventory(const Page& page);
/// With armour class (G5).
void show_equipment(const Page& page);
void show_affects(const Page& page);
/// The reader's party, and the NPCs that each member owns.
void show_party(const Page& page);

/// What the reader's class and race teach, with costs, cooldowns and what is still to come.
void show_abilities(const Page& page);
/// S1: `style`, and `style info` at the reader's level and rank.
void show_styles(const Page& page);
void show_style_info(const Page& page, const content::Style& style);

} // namespace ninefold::view

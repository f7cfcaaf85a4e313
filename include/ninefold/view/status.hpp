#pragma once

#include "ninefold/view/page.hpp"

#include <string>

// What players are shown of themselves and their fight.

namespace ninefold::view {

/// `<20/20hp 8/8sp 52/52ep> `. It has no colour, so that a client's triggers can match it.
[[nodiscard]] std::string prompt(const world::World& world, const world::Character& player);
/// What `report` has the reader say.
[[nodiscard]] std::string vitals_report(const Page& page);

/// The health line, left open for more.
void write_health(const Page& page);
/// R4, phase 5.
void show_health_line(const Page& page);
/// Spots, guards, wind-ups and poise.
void show_tactics(const Page& page);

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

#pragma once

#include "ninefold/view/page.hpp"

#include <string>

// How players and their fight stand at this moment.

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

} // namespace ninefold::view

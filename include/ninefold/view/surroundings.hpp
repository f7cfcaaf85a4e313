#pragma once

#include "ninefold/view/page.hpp"

#include <span>

namespace ninefold::view {

/// The reader's room: its name first, then its description, exits, things and people.
void show_room(const Page& page, bool described = true);

/// Says whether the reader's room is too dark to see in, and tells the reader if so.
bool is_too_dark_for(const Page& page);

/// What lies one way. The exit may lead nowhere.
void show_exit(const Page& page, const content::Exit& exit);
/// The corpses in the reader's room as it sees them listed: its own first, and then the newest.
[[nodiscard]] std::vector<const world::Corpse*> corpses_in_sight(const Page& page);
/// Each exit and where it leads.
void show_exits(const Page& page);
void show_character(const Page& page, const world::Character& character);
/// Its kind's figures, and this one's condition, edge, spikes and runes.
void show_item(const Page& page, const world::Item& item);
void show_comparison(const Page& page, const world::Item& one, const world::Item& other);
void show_corpse(const Page& page, const world::Corpse& corpse);
/// A merchant's goods, services and hirelings, at the reader's prices. With no `words` it leaves
/// out the grades meant for other levels; "all" shows them, and any other words pick by keyword.
void show_wares(const Page& page, const world::Character& merchant, std::string_view words = {});

} // namespace ninefold::view

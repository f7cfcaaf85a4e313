#pragma once

#include "fight_lines.hpp"

#include "ninefold/view/screen.hpp"

// What brief and summary leave out of a fight, and what summary says in its place.

namespace ninefold::view {

/// Whether the reader's combat detail lets this event have a line of its own. `message` is the
/// event's sentence, or null for a blow, a death or the like.
[[nodiscard]] bool is_shown(const world::World& world, const world::Event& event,
                            const world::Message* message, const world::Character& reader,
                            Part part);

/// Counts an event that the reader had a part in, and was not shown.
void count_in(Screen& screen, const world::Event& event, Part part);

/// The health line as the round ends, and what the round did for the reader.
void show_summary(const Page& page, const RoundSummary& summary);

} // namespace ninefold::view

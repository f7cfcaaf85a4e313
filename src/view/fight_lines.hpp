#pragma once

#include "ninefold/view/page.hpp"
#include "ninefold/world/event.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/fighting.hpp"

// Each event of a fight as one reader sees it. Who reads it, and when, is the narrator's business.

namespace ninefold::view {

/// The reader's part in an event. Only those with a part see stars and figures (C7).
enum class Part { Onlooker, Giver, Receiver };

void write_line(const Page& page, Part part, const world::Message& message);
void write_line(const Page& page, Part part, const world::Swing& swing);
void write_line(const Page& page, Part part, const world::Strike& strike);
void write_line(const Page& page, Part part, const world::Healing& healing);
void write_line(const Page& page, Part part, const world::FlurryBegan& flurry);
void write_line(const Page& page, Part part, const world::Defended& reaction);
void write_line(const Page& page, Part part, const world::Ticked& tick);
void write_line(const Page& page, Part part, const world::PerfectDodge& dodge);
void write_line(const Page& page, Part part, const world::Died& death);

} // namespace ninefold::view

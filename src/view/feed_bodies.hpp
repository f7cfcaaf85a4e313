#pragma once

#include "ninefold/view/json_object.hpp"
#include "ninefold/view/page.hpp"
#include "ninefold/world/events.hpp"

#include <optional>

// The JSON of each GMCP message, as docs/gmcp.md gives it.

namespace ninefold::view {

std::string vitals_body(const Page& page);
std::string status_body(const Page& page);
/// Time left is counted from `from`.
std::string effects_body(const Page& page, Instant from);
std::string party_body(const Page& page);
std::string room_body(const Page& page);
/// Nothing for an event that `Char.Combat` leaves out.
std::optional<std::string> event_body(const Page& page, const world::Event& event);

/// Tells apart two of one name, for as long as each is in the world.
inline std::uint64_t number_of(world::CharacterHandle character) {
    return (std::uint64_t{character.generation} << 24U) | character.index;
}

} // namespace ninefold::view

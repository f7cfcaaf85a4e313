#pragma once

#include "ninefold/view/json_object.hpp"
#include "ninefold/view/page.hpp"
#include "ninefold/world/event.hpp"

#include <optional>

// The JSON of each GMCP message, as docs/gmcp.md gives it.

namespace ninefold::view {

/// Null unless the reader, or the hero that it rides, is fighting someone here.
[[nodiscard]] const world::Character* opponent_of(const Page& page);
[[nodiscard]] JsonObject vitals_body(const Page& page);
[[nodiscard]] JsonObject status_body(const Page& page);
/// Time left is counted from `from`.
[[nodiscard]] JsonObject effects_body(const Page& page, Instant from);
[[nodiscard]] JsonObject party_body(const Page& page);
[[nodiscard]] JsonObject room_body(const Page& page);
/// Whether that is the same for everyone in the reader's room, at all times.
[[nodiscard]] bool is_room_unvarying(const Page& page);
[[nodiscard]] JsonObject time_body(const Page& page);
[[nodiscard]] JsonObject things_body(const Page& page);
[[nodiscard]] JsonObject items_body(const Page& page);
[[nodiscard]] JsonObject quests_body(const Page& page);
[[nodiscard]] JsonObject company_body(const Page& page);
[[nodiscard]] JsonObject abilities_body(const Page& page);
[[nodiscard]] JsonObject fight_body(const Page& page);

/// An object with one list in it.
[[nodiscard]] inline JsonObject holding(std::string_view key, const JsonList& members) {
    JsonObject body;
    body.list(key, members);
    return body;
}

[[nodiscard]] inline std::int64_t clock_reading(Instant when) {
    return std::max(when, Instant{}).time_since_epoch().count();
}

/// The first of those whom the reader can see here, each with the words that name it in a command.
[[nodiscard]] std::vector<std::pair<const world::Character*, std::string>>
named_occupants(const Page& page);

struct EventBody {
    std::string json;
    /// The reader, or the hero that it rides, is its actor or its target.
    bool involves_reader = false;
};

/// Nothing for an event that `Char.Combat` leaves out.
[[nodiscard]] std::optional<EventBody> event_body(const Page& page, const world::Event& event);

/// Tells apart two of one name, for as long as each is in the world.
[[nodiscard]] inline std::uint64_t number_of(world::CharacterHandle character) {
    return (std::uint64_t{character.generation} << 24U) | character.index;
}

} // namespace ninefold::view

#pragma once

#include "ninefold/content/detail.hpp"
#include "ninefold/content/exit.hpp"
#include "ninefold/content/society.hpp"
#include "ninefold/content/trigger.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/core/time.hpp"

#include <memory>
#include <vector>

namespace ninefold::content {

/// Section "terrains".
struct Terrain : Entry<Terrain> {
    /// Multiplies the EP of a step into it.
    double cost = 1;
    bool needs_boat = false;
};

enum class RoomFlag {
    /// Forbids violence.
    Peaceful,
    /// The dead wake at the last one that they visited. It is peaceful too.
    Sanctuary,
    Indoors,
    Dark,
    NoRecall,
    NoMagic,
    NoNpcs,
    Bank,
};
constexpr auto enum_names(RoomFlag /*tag*/) {
    return spelled("peaceful", "sanctuary", "indoors", "dark", "no_recall", "no_magic", "no_npcs",
                   "bank");
}

/// Part of a room's description that is read only at times.
struct Variation {
    Condition when;
    std::string text;
    /// It replaces the room's own description, and does not follow it.
    bool instead = false;
};

/// Section "rooms", in a file that has an "area".
struct RoomPlan : Entry<RoomPlan> {
    /// Filled in by the loader.
    Id<Area> area;
    EnumSet<RoomFlag> flags;
    /// The loader gives it the area's if it has none. It may still be empty.
    Id<Terrain> terrain;
    Exits exits;
    std::vector<Variation> variations;
    std::vector<Detail> details;
    /// An id given twice places two. Each returns after the area's delay.
    std::vector<Id<NpcKind>> npcs;
    std::vector<Id<ItemKind>> items;
    std::vector<Trigger> triggers;

    [[nodiscard]] bool is_peaceful() const {
        return flags.has_any({RoomFlag::Peaceful, RoomFlag::Sanctuary});
    }
};

/// A file's "area".
struct Area : Entry<Area> {
    /// JSON may leave it out for the game's default.
    Id<Rules> rules;
    /// JSON: `"levels": [1, 5]`.
    int lowest_level = 1;
    int highest_level = 1;
    Duration respawn{120'000};
    Id<Terrain> terrain;
    /// Whether its rooms are dark at night, other than those indoors.
    bool dark_nights = false;
    /// What those outdoors read as the day and the night begin. Either may be empty.
    std::string dawn;
    std::string dusk;
    /// The most of each kind that it may have at once.
    std::vector<std::pair<Id<NpcKind>, int>> npc_limits;
    std::string credits;
    /// In place of the game's.
    std::optional<PvpRule> pvp;
    /// Filled in by the loader.
    std::vector<Id<RoomPlan>> rooms;
    std::vector<Trigger> triggers;
};

} // namespace ninefold::content

#pragma once

#include "ninefold/content/lock.hpp"
#include "ninefold/content/trigger.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/core/time.hpp"

#include <memory>
#include <vector>

namespace ninefold::content {

struct Door {
    /// As it reads in mid-sentence: "the iron gate".
    std::string name = "the door";
    std::vector<std::string> keywords;
    Lock lock;
    /// While it is shut, its exit is not shown until a player searches.
    bool secret = false;
    /// Filled in by the loader, for the far side of a door that was written once. It unlocks
    /// without the key, so that no one is shut in.
    bool is_inside = false;
};

/// JSON: `"north": "yard"`, or `"down": {"to": "cellar", "one_way": true}`.
struct Exit {
    /// Empty where there is no exit.
    Id<RoomPlan> to;
    bool one_way = false;
    /// Null where there is none.
    std::shared_ptr<const Door> door;
};

enum class RoomFlag {
    /// Forbids violence.
    Peaceful,
    /// The dead wake at the last one that they visited. It is peaceful too.
    Sanctuary,
};
constexpr auto enum_names(RoomFlag /*tag*/) {
    return spelled("peaceful", "sanctuary");
}

/// Something in a room's description that can be looked at.
struct Detail {
    std::vector<std::string> keywords;
    std::string description;
};

/// Section "rooms", in a file that has an "area".
struct RoomPlan : Entry<RoomPlan> {
    /// Filled in by the loader.
    Id<Area> area;
    EnumSet<RoomFlag> flags;
    EnumMap<Direction, Exit> exits;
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
    std::vector<Trigger> triggers;
};

} // namespace ninefold::content

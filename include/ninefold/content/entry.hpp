#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/id.hpp"

#include <string>
#include <string_view>

// In JSON, keys are the field names unless a comment says otherwise. An Id is a string, an enum is
// its word, an EnumSet is a list of words, an EnumMap is an object keyed by them, and a Duration is
// a number of seconds under its name plus `_seconds`.

namespace ninefold::content {

struct Ability;
struct Area;
struct ArmourCategory;
struct Avoidance;
struct Class;
struct Cooldown;
struct DamageType;
struct Effect;
struct ItemKind;
struct ItemSet;
struct NpcKind;
struct Playbook;
struct Quest;
struct Race;
struct Resource;
struct RoomPlan;
struct Routine;
struct Rules;
struct Rune;
struct Social;
struct Style;
struct Talent;
struct Terrain;
struct Tier;
struct Variable;
struct WeaponKind;

/// Where an entry was written.
struct Origin {
    std::string file;
    int line = 0;

    NINEFOLD_FIELDS(file, line)
};

/// What everything in the catalogue has, besides its id.
struct AnyEntry {
    /// As players read it. It defaults to the id.
    std::string name;
    std::string description;
    Origin origin;
    /// A hash of what was written for it and for what it extends, to tell what a reload changed.
    std::uint64_t digest = 0;
};

template <class Kind>
struct Entry : AnyEntry {
    Id<Kind> id;
};

/// A word that a player could type for an item or an NPC: usually the noun that ends its name.
[[nodiscard]] std::string_view last_keyword(const auto& kind) {
    return kind.keywords.empty() ? kind.name : kind.keywords.back();
}

} // namespace ninefold::content

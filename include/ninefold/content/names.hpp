#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/content/value.hpp"
#include "ninefold/core/symbols.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace ninefold::content {

struct Catalogue;
struct HelpTopic;
struct Walkthrough;
struct Kit;
struct GearLine;
/// Anything that a merchant's list can name: an item, a line or a kit.
struct Ware;

/// The key that a kind's entries stand under in a file, and the word for one of them.
struct KindWords {
    std::string_view section;
    std::string_view noun;
};

template <class Kind>
inline constexpr KindWords words_for = {};

// clang-format off
template <> inline constexpr KindWords words_for<Ability>{"abilities", "ability"};
template <> inline constexpr KindWords words_for<Area>{"area", "area"};
template <> inline constexpr KindWords words_for<ArmourCategory>{"armour_categories", "armour category"};
template <> inline constexpr KindWords words_for<Avoidance>{"avoidances", "avoidance"};
template <> inline constexpr KindWords words_for<Class>{"classes", "class"};
template <> inline constexpr KindWords words_for<Cooldown>{"cooldowns", "cooldown"};
template <> inline constexpr KindWords words_for<DamageType>{"damage_types", "damage type"};
template <> inline constexpr KindWords words_for<Effect>{"effects", "effect"};
template <> inline constexpr KindWords words_for<HelpTopic>{"help", "help topic"};
template <> inline constexpr KindWords words_for<ItemKind>{"items", "item"};
template <> inline constexpr KindWords words_for<ItemSet>{"sets", "set"};
template <> inline constexpr KindWords words_for<Kit>{"kits", "kit"};
template <> inline constexpr KindWords words_for<GearLine>{"lines", "line"};
template <> inline constexpr KindWords words_for<NpcKind>{"npcs", "NPC"};
template <> inline constexpr KindWords words_for<Playbook>{"playbooks", "playbook"};
template <> inline constexpr KindWords words_for<Quest>{"quests", "quest"};
template <> inline constexpr KindWords words_for<Race>{"races", "race"};
template <> inline constexpr KindWords words_for<Resource>{"resources", "resource"};
template <> inline constexpr KindWords words_for<RoomPlan>{"rooms", "room"};
template <> inline constexpr KindWords words_for<Routine>{"routines", "routine"};
template <> inline constexpr KindWords words_for<Rules>{"rule_sets", "rule set"};
template <> inline constexpr KindWords words_for<Rune>{"runes", "rune"};
template <> inline constexpr KindWords words_for<Social>{"socials", "social"};
template <> inline constexpr KindWords words_for<Style>{"styles", "style"};
template <> inline constexpr KindWords words_for<Talent>{"talents", "talent"};
template <> inline constexpr KindWords words_for<Terrain>{"terrains", "terrain"};
template <> inline constexpr KindWords words_for<Tier>{"tiers", "tier"};
template <> inline constexpr KindWords words_for<Variable>{"variables", "variable"};
template <> inline constexpr KindWords words_for<Walkthrough>{"walkthroughs", "walkthrough"};
template <> inline constexpr KindWords words_for<Ware>{"", "item, line or kit"};
template <> inline constexpr KindWords words_for<WeaponKind>{"weapon_kinds", "weapon kind"};
// clang-format on

/// An id as the catalogue spells it: in lower case, with its accents composed.
[[nodiscard]] std::string folded_id(std::string_view written);

/// `rat`, for `mill:rat`.
[[nodiscard]] std::string_view local_part(std::string_view id);

/// The ids that a reference may name, by the noun for their kind.
class Names {
public:
    Names() = default;
    /// Those of a catalogue, for reading a file that refers to it.
    explicit Names(const Catalogue& catalogue);

    /// `id` must outlive this, as a view from `Symbols` does.
    void add(std::string_view noun, std::string_view id, std::uint32_t symbol);
    /// Tries `area` first, and then the global name. It gives 0 when neither is known.
    [[nodiscard]] std::uint32_t find(std::string_view noun, std::string_view area,
                                     std::string_view id) const;
    std::string suggest(std::string_view noun, std::string_view area, std::string_view id,
                        Report& report) const;
    /// The noun of some kind that does have this id, or nothing.
    [[nodiscard]] std::string_view kind_of(std::string_view area, std::string_view id) const;

    /// Any word of text that could not be read may be an id, so a reference to one is no fault.
    void doubt(std::string_view text);
    void doubt(const Value& value);
    void doubt_everything() { all_in_doubt_ = true; }
    [[nodiscard]] bool in_doubt(std::string_view id) const;

private:
    /// One area's ids, without the area. Most references are local, so they stay in a small table.
    struct Scope {
        std::unordered_map<std::string_view, std::uint32_t> symbols;
        std::vector<std::string_view> ids;
    };

    struct Kind {
        std::vector<std::string_view> ids;
        /// Global ids are under the empty name.
        std::unordered_map<std::string_view, Scope> by_area;
    };

    std::map<std::string_view, Kind> kinds_;
    std::unordered_set<std::string> in_doubt_;
    bool all_in_doubt_ = false;
};

} // namespace ninefold::content

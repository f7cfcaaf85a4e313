#pragma once

#include "ninefold/content/detail.hpp"
#include "ninefold/content/exit.hpp"
#include "ninefold/content/lock.hpp"
#include "ninefold/content/traits.hpp"

#include <cstdint>

namespace ninefold::content {

enum class Slot {
    MainHand,
    OffHand,
    Head,
    Body,
    Arms,
    Hands,
    Legs,
    Feet,
    Neck,
    Finger,
    Shoulders,
    Waist,
    Wrist,
    Light,
    OtherFinger,
    OtherWrist
};
constexpr auto enum_names(Slot /*tag*/) {
    return spelled("main_hand", "off_hand", "head", "body", "arms", "hands", "legs", "feet", "neck",
                   "finger", "shoulders", "waist", "wrist", "light", "other_finger", "other_wrist");
}

/// Where a second ring or bracelet goes. Any other slot gives itself.
[[nodiscard]] constexpr Slot twin_of(Slot slot) {
    switch (slot) {
    case Slot::Finger: return Slot::OtherFinger;
    case Slot::Wrist: return Slot::OtherWrist;
    default: return slot;
    }
}

/// What a merchant goes by in choosing what to buy.
enum class ItemSort {
    Weapon,
    Armour,
    Potion,
    Food,
    Drink,
    Wand,
    Scroll,
    Light,
    Container,
    Key,
    Boat,
    Treasure,
    Other
};
constexpr auto enum_names(ItemSort /*tag*/) {
    return spelled("weapon", "armour", "potion", "food", "drink", "wand", "scroll", "light",
                   "container", "key", "boat", "treasure", "other");
}

/// JSON: `["slash", "slashes"]`.
struct Verb {
    std::string you;
    std::string other;
};

/// Section "weapon_kinds": sword, dagger, bow and so on.
struct WeaponKind : Entry<WeaponKind> {
    Verb verb;
    Id<DamageType> damage_type;
    /// D3 and M7: it shoots.
    bool ranged = false;
    /// M9.
    double poise = 1;
};

/// Section "armour_categories".
struct ArmourCategory : Entry<ArmourCategory> {};

struct Weapon {
    Id<WeaponKind> kind;
    /// JSON: `class`, from 1 to 10.
    int weapon_class = 1;
    int hands = 1;
    /// Optional, in place of the kind's.
    Id<DamageType> damage_type;
};

enum class UseCommand { Quaff, Bandage, Eat, Drink, Zap, Recite };
constexpr auto enum_names(UseCommand /*tag*/) {
    return spelled("quaff", "bandage", "eat", "drink", "zap", "recite");
}

/// What using an item does to its user. Amounts use the item's level.
struct ItemUse {
    UseCommand command = UseCommand::Quaff;
    Requirement requirement;
    ActionList action_list;
    /// In place of the actions. It costs nothing, and has no cooldown.
    Id<Ability> ability;
    int charges = 1;
    /// It is never used up, and can be used where it lies.
    bool endless = false;
    /// It outlasts its charges, and gets them back at an endless drink.
    bool refillable = false;
};

/// JSON: an item's id will do for one that is certain.
struct Drop {
    Id<ItemKind> item;
    double chance = 100;

    bool operator==(const Drop&) const = default;
};

/// It holds anything but another container.
struct Container {
    int holds = 10;
    Lock lock{.starts = Latch::Open};
    /// What it is found with.
    std::vector<Drop> contents;
};

/// Section "items". `name` has its article: "a rusty sword".
struct ItemKind : Entry<ItemKind> {
    /// Lower case. The loader adds the words of the name, less articles and the like.
    std::vector<std::string> keywords;
    /// The least level that can use it.
    int level = 1;
    std::int64_t value = 0;
    /// The loader gives a weapon, a shield and a light their usual ones.
    std::optional<Slot> slot;
    std::optional<Weapon> weapon;
    bool shield = false;
    /// Optional: without one, any class can wear it.
    Id<ArmourCategory> category;
    double rating = 0;
    Traits traits;
    std::optional<ItemUse> use;
    std::optional<Container> container;
    /// It can't be picked up.
    bool fixed = false;
    /// Optional: its line in a room.
    std::string presence;
    std::vector<Detail> details;
    /// Optional: what `read` shows.
    std::string writing;
    bool light = false;
    bool boat = false;
    /// It turns into this many coins in a player's hands.
    std::int64_t coins = 0;
    bool no_drop = false;
    bool no_trade = false;
    /// The loader works it out where it is not given.
    std::optional<ItemSort> sort;
    /// JSON: `leads_to`. Null unless it can be entered.
    std::shared_ptr<const Exit> portal;
    /// Filled in by the loader: whether it unlocks some door or container.
    bool is_key = false;
    /// Filled in by the loader, from the set that lists this item.
    Id<ItemSet> set;
    /// Filled in by the loader: the symbol of the line or kit that made it, or 0.
    std::uint32_t line = 0;
};

/// Section "sets": its traits count while every piece is worn.
struct ItemSet : Entry<ItemSet> {
    std::vector<Id<ItemKind>> pieces;
    /// What its amounts are worked out for.
    int level = 1;
    Traits traits;
    /// Filled in by the loader for a kit's set, so that the best kit for a class can be found.
    Id<ArmourCategory> kit_category;
};

/// Section "runes" (W5). Its amounts use the level of the item that it is set in.
struct Rune : Entry<Rune> {
    Amount price;
    /// Where the item must be worn; anywhere when empty.
    EnumSet<Slot> slots;
    Traits traits;
};

// Two more sections describe many items at once. The loader expands them, and a grade's level is
// part of each id, so ids stay the same when grades are added.
//
// "lines": weapons, shields or potions. Every item field, where `{grade}` in the name, description
// and keywords is the grade's word ("a {grade}" becomes "an" before a vowel), and `value`, `rating`
// and the weapon's `class` (rounded down) may be curves by level.
//   {"id": "longsword", "name": "a {grade} longsword", "weapon": {"kind": "sword", "class":
//    {"1": 1, "90": 10}}, "value": {"1": 20, "100": 9000}, "grades": {"1": "notched", "10":
//    "iron"}}
//   makes `longsword-1` and `longsword-10`.
//
// "kits": armour. `stops` is the percent of an equal's blow that a whole kit stops under the
// default rules, its set's `armour` modifier included; ratings and value are divided by `share`.
//   {"id": "plate", "category": "heavy", "stops": 44, "name": "{grade} plate", "description":
//   "...",
//    "value": {...}, "grades": {"1": "dented", ...}, "modifiers": {"armour": 50},
//    "pieces": [{"slot": "head", "name": "a {grade} helm", "share": 15}, ...]}
//   makes `plate-1-head` and so on, and the set `plate-1`, which has the kit's traits.
//
// In a merchant's `sells`, the id of a line or kit stands for all its items within `levels`.

} // namespace ninefold::content

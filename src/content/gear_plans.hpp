#pragma once

#include "ninefold/content/item.hpp"

namespace ninefold::content {

struct Grade {
    int level = 1;
    /// What `{grade}` stands for.
    std::string word;
};

/// In order of level.
struct Grades {
    std::vector<Grade> all;
};

struct LineWeapon {
    Weapon weapon;
    rules::Curve weapon_class;
};

/// Section "lines": one weapon, shield or potion, in many grades.
struct GearLine : Entry<GearLine> {
    /// Whatever is the same in every grade.
    ItemKind item;
    rules::Curve value;
    rules::Curve rating;
    std::optional<LineWeapon> weapon;
    Grades grades;
};

struct KitPiece {
    Slot slot = Slot::Body;
    std::string name;
    std::string description;
    std::vector<std::string> keywords;
    double share = 1;
    Traits traits;
};

/// Section "kits": a suit of armour, in many grades.
struct Kit : Entry<Kit> {
    Id<ArmourCategory> category;
    rules::Curve stops;
    rules::Curve value;
    Grades grades;
    Traits traits;
    std::vector<KitPiece> pieces;
};

} // namespace ninefold::content

#pragma once

#include "ninefold/content/ability.hpp"
#include "ninefold/content/behaviour.hpp"
#include "ninefold/content/item.hpp"
#include "ninefold/rules/rule_set.hpp"

namespace ninefold::content {

/// Section "races".
struct Race : Entry<Race> {
    Traits traits;
    std::vector<Lesson> abilities;
};

/// Section "avoidances" (G3). In JSON the figures stand directly in the entry.
struct Avoidance : Entry<Avoidance> {
    rules::AvoidanceRules figures;
    /// The defender is `{actor}`, and the attacker `{target}`.
    text::Template message;
};

/// What a class holds in the simulator's `"gear": "kit"`: the symbols of lines, whose best grade
/// for the level is taken. JSON: line ids; `off` is optional.
struct KitHands {
    std::uint32_t main = 0;
    std::uint32_t off = 0;
};

/// Section "talents": something that a player of a class can choose to have.
struct Talent : Entry<Talent> {
    Traits traits;
};

/// From `level`, a player has one of these.
struct TalentChoice {
    int level = 1;
    std::vector<Id<Talent>> one_of;
};

/// Section "classes" (W2).
struct Class : Entry<Class> {
    /// By level, before stats.
    rules::Curve health;
    rules::Curve sp;
    rules::Stat sp_stat = rules::Stat::Intelligence;
    /// Whether it gains adrenaline in phase 4.
    bool adrenaline = false;
    std::vector<Id<Resource>> resources;
    std::vector<Id<ArmourCategory>> armour;
    /// Tried in this order.
    std::vector<Id<Avoidance>> avoidances;
    rules::CriticalTuning critical;
    Traits traits;
    std::vector<Lesson> abilities;
    /// In order of level.
    std::vector<TalentChoice> talents;
    /// A new character wears or wields what it can of these, and carries the rest.
    std::vector<Id<ItemKind>> starts_with;
    /// Stat points go round this list; a stat may be in it more than once.
    std::vector<rules::Stat> training;
    KitHands kit;
    std::vector<Id<Playbook>> playbooks;
    std::vector<Play> plays;
};

/// JSON: `{"warrior": 32}`.
struct Unlock {
    Id<Class> character_class;
    int level = 1;
};

/// Section "styles" (part S).
struct Style : Entry<Style> {
    /// Open to all when empty.
    std::vector<Unlock> unlocks;
    Needs needs;
    /// E2: the EP for each attacking round at the highest level.
    double upkeep = 0;
    /// Whether paid casts practise it, as attacking rounds do every style.
    bool trained_by_casting = false;
    Traits traits;
};

} // namespace ninefold::content

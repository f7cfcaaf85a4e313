#pragma once

#include "ninefold/content/trigger.hpp"
#include "ninefold/rules/zones.hpp"

#include <utility>

namespace ninefold::content {

/// A figure that traits add to. The first seven are the stats, in their order.
enum class Modifier {
    Strength,
    Agility,
    Constitution,
    Luck,
    Speed,
    Intelligence,
    Wisdom,
    /// Percent more of the maximum.
    Health,
    Sp,
    /// Points of chance.
    Hit,
    Critical,
    Block,
    Avoid,
    OffHand,
    /// Flat damage on real swings: a style's, and any other (D4).
    PrimaryHit,
    FlatDamage,
    /// Percent more.
    WeaponDamage,
    AbilityDamage,
    Healing,
    DamageTaken,
    /// Percent stopped after wards, and not in social attire (G4).
    Aura,
    /// Flat armour points (G5).
    Armour,
    /// Percent of armour, or of an NPC's mitigation, that is lost.
    Sunder,
    /// Percent more.
    Upkeep,
    EpRecovery,
    /// Points of chance.
    Picking,
};
constexpr auto enum_names(Modifier /*tag*/) {
    return spelled("strength", "agility", "constitution", "luck", "speed", "intelligence", "wisdom",
                   "health", "sp", "hit", "critical", "block", "avoid", "off_hand", "primary_hit",
                   "flat_damage", "weapon_damage", "ability_damage", "healing", "damage_taken",
                   "aura", "armour", "sunder", "upkeep", "ep_recovery", "picking");
}

[[nodiscard]] constexpr Modifier modifier_of(rules::Stat stat) {
    return static_cast<Modifier>(stat);
}
[[nodiscard]] constexpr bool is_stat(Modifier modifier) {
    return modifier <= Modifier::Wisdom;
}

/// A condition that the rules treat specially.
enum class State {
    Stunned,
    KnockedDown,
    Petrified,
    /// Immune to the three above (W8).
    Steadied,
    Blinded,
    /// Cannot cast spells.
    Silenced,
    /// Cannot flee: a hobble, or a wounded leg.
    Lamed,
    /// Cannot flee, step or walk.
    Rooted,
    /// Flees at the next phase 1 that it can.
    Afraid,
    ArmWounded,
    /// Unseen until it moves or acts.
    Hidden,
    /// Comes and goes unnoticed.
    Sneaking,
    /// Has a higher ceiling on its hit chance (H4).
    RarelyMisses,
    SeesInDark,
    /// Needs no boat.
    Floating,
};
constexpr auto enum_names(State /*tag*/) {
    return spelled("stunned", "knocked_down", "petrified", "steadied", "blinded", "silenced",
                   "lamed", "rooted", "afraid", "arm_wounded", "hidden", "sneaking",
                   "rarely_misses", "sees_in_dark", "floating");
}

/// R6: the states in which a fighter can do nothing.
inline constexpr EnumSet<State> helpless_states{State::Stunned, State::KnockedDown,
                                                State::Petrified};

/// What a race, class, style, effect, item, set, rune or NPC does to whoever has it.
/// In JSON these keys stand directly in the owner's object, and each is optional.
struct Traits {
    /// JSON: `{"hit": -10, "block": {"rank": {"1": 10, "15": 17}}}`.
    std::vector<std::pair<Modifier, Amount>> modifiers;
    /// Percent stopped, or added when negative. JSON: `{"fire": 20}`.
    std::vector<std::pair<Id<DamageType>, double>> resists;
    EnumSet<State> states;
    /// Abilities that its bearer can use.
    std::vector<Id<Ability>> grants;
    /// Points added to an NPC's mitigation in each zone (G5). JSON: `{"top": -15}`.
    std::vector<std::pair<rules::Zone, double>> zones;
    /// JSON: `procs` and `triggers`.
    std::vector<Trigger> triggers;
};

/// When an ability, an item, an exit or a shop can be used. In JSON its keys stand directly in the
/// owner's object.
struct Requirement {
    Condition when;
    /// Optional: what its user reads when that does not hold.
    text::Template unmet;
};

/// What must be in a fighter's hands, or true of it, for a style or an ability.
struct Needs {
    /// The leading weapon is one of these kinds.
    std::vector<Id<WeaponKind>> weapon;
    bool two_handed = false;
    /// Two one-handed melee weapons.
    bool two_weapons = false;
    bool shield = false;
    bool hidden = false;
};

} // namespace ninefold::content

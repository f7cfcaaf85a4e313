#pragma once

#include "scene.hpp"

namespace ninefold::combat {

/// What a swing is made with: a weapon, a fist, or whatever an NPC has.
struct Arm {
    content::Slot hand = content::Slot::MainHand;
    /// Null unless it is a weapon.
    world::Item* item = nullptr;

    Id<content::DamageType> type;
    bool two_handed = false;
    bool ranged = false;
    /// What its damage is multiplied by to fill a target's poise (M9).
    double poise = 1;
};

Arm arm_for(const Scene& scene, Character& attacker, world::SwingKind kind);

/// Rolls the damage and the critical (parts D and C), filling in the swing up to its `blow`.
void roll_swing_damage(Scene& scene, const Character& attacker, const Arm& arm, double aim_damage,
                       double bonus_percent, world::Swing& swing);

/// W5: what one hit does to the weapon, and to the armour that it struck.
void wear_gear(Scene& scene, Character& attacker, const Arm& arm, Character& defender);

} // namespace ninefold::combat

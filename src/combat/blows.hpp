#pragma once

#include "scene.hpp"

// What swings and abilities have in common, and the hits and heals that are not swings.

namespace ninefold::combat {

/// Rolls for a critical on the character's own chance (C1).
world::CriticalFigures roll_critical(Scene& scene, const Character& character);

/// Takes the health, and adds to the poise of a victim that is winding up (M9).
void land_damage(Scene& scene, const Character& attacker, Character& victim, int damage,
                 double poise, bool charged = false);

/// M7: an enemy at the back with no one in front of it is at the back no longer.
void close_in(Scene& scene, const Character& attacker, Character& target);

/// Adds adrenaline, and puts off its draining (K4).
void exert(Scene& scene, Character& fighter, double adrenaline);

/// What is dealt, once damage that `spares` has left its victim standing.
[[nodiscard]] int allowed(const content::Damage& damage, const Character& victim, int dealt);

/// Deals the damage of an ability or a proc, which makes no hit roll (C4, C5 and C8).
void strike(Scene& scene, Character& attacker, Character& defender, const content::Damage& damage,
            const Cause& cause, const text::Template* line);

/// Puts an effect on the target, and says so if the target is immune to it for now (W8). It gives
/// false when the effect failed for any other reason, which has not been told.
bool inflict(Scene& scene, const Character& giver, Character& target, const content::Apply& apply,
             content::Power power);

/// Restores health, and more on a critical (C6).
void heal(Scene& scene, const Character& healer, Character& patient, const content::Heal& healing,
          const Cause& cause, const text::Template* line);

} // namespace ninefold::combat

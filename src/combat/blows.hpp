#pragma once

#include "scene.hpp"

// What swings and abilities have in common, and the hits and heals that are not swings.

namespace ninefold::combat {

[[nodiscard]] rules::CriticalTuning critical_tuning(const World& world, const Character& character);

/// C1.
world::CriticalFigures roll_critical(Scene& scene, const Character& character);

/// Takes the health, and adds to the poise of a victim that is winding up (M9).
void land_damage(Scene& scene, const Character& attacker, Character& victim, int damage,
                 double poise);

/// M7: an enemy at the back with no one in front of it is at the back no longer.
void close_in(Scene& scene, const Character& attacker, Character& target);

/// K4.
void exert(Scene& scene, Character& fighter, double adrenaline);

/// C4, C5 and C8.
void strike(Scene& scene, Character& attacker, Character& defender, const content::Damage& damage,
            const Cause& cause, const text::Template* line);

/// C6.
void heal(Scene& scene, const Character& healer, Character& patient, const content::Heal& healing,
          const Cause& cause, const text::Template* line);

} // namespace ninefold::combat

#pragma once

#include "scene.hpp"

// An NPC's telegraphed blow: its wind-up, its warnings, and how it lands or is broken (M8 and M9).

namespace ninefold::combat {

void begin_wind_up(World& world, Character& npc, const content::Ability& ability,
                   const Character& target);

/// Tells the room what is coming, and how soon.
void warn_of_wind_up(Scene& scene, Character& npc);

/// Phase 6: lands the blow if its time has come.
void land_wind_up(Scene& scene, Character& npc);

void shake_poise(Scene& scene, const Character& attacker, Character& npc, double poise);

/// Breaks the wind-up, if there is one. `breaker` may be null.
void stagger(Scene& scene, const Character* breaker, Character& npc);

} // namespace ninefold::combat

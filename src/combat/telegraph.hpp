#pragma once

#include "scene.hpp"

// M8 and M9, from the side of the one who winds up.

namespace ninefold::combat {

void begin_wind_up(World& world, Character& npc, const content::Ability& ability,
                   const Character& target);

/// The round's last lines before deaths.
void warn_of_wind_up(Scene& scene, Character& npc);

/// Phase 6: lands the blow if its time has come.
void land_wind_up(Scene& scene, Character& npc);

void shake_poise(Scene& scene, const Character& attacker, Character& npc, double poise);

} // namespace ninefold::combat

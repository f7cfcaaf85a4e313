#pragma once

#include "scene.hpp"

// Part G, with M5's guard and K3's shield. Each notes in `reaction` what phase 7 is to show.

namespace ninefold::combat {

/// Pays for a held guard to stop the swing, and says whether it did (M5).
bool try_guard(Scene& scene, Character& defender, const world::Swing& swing, bool projectile,
               HeldReaction& reaction);

/// Rolls a shield's block, which is whole (G1) or partial (K3).
bool roll_block(Scene& scene, Character& defender, world::DefenceFigures& figures,
                HeldReaction& reaction);

/// G2 to G5: the damage that is left of a swing's blow. `blocked` is K3's roll.
int meet_swing(Scene& scene, const Character& attacker, Character& defender, world::Swing& swing,
               bool blocked, HeldReaction& reaction);

/// G2 and G4: the same for a hit that is not a swing.
int meet_strike(Scene& scene, const Character& attacker, Character& defender,
                world::Strike& strike);

/// W7: the percent that an NPC's tier stops, less any sunder; 0 for a player.
[[nodiscard]] double npc_mitigation(const World& world, const Character& defender);

} // namespace ninefold::combat

#pragma once

#include "scene.hpp"

// What stands between a blow and its target (part G, M5 and K3). A guard or a block is noted in
// `reaction`, for phase 7. Avoidances and wards queue their own lines.

namespace ninefold::combat {

/// Pays for a held guard to stop a blow at this zone, and says whether it did (M5).
bool try_guard(Scene& scene, Character& defender, rules::Zone zone, bool projectile,
               HeldReaction& reaction);

/// Rolls a shield's block, which is whole (G1) or partial (K3).
bool roll_block(Scene& scene, Character& defender, world::DefenceFigures& figures,
                HeldReaction& reaction);

/// The damage that is left of a swing after level gap, avoidance, wards and armour (G2 to G5).
/// `blocked` says that a shield rolled a partial block (K3).
int meet_swing(Scene& scene, const Character& attacker, Character& defender, world::Swing& swing,
               bool blocked, HeldReaction& reaction);

/// The same for a hit that is not a swing, which meets no avoidance or armour.
int meet_strike(Scene& scene, const Character& attacker, Character& defender,
                world::Strike& strike);

/// The percent of this swing that an NPC's tier and struck zone stop, less any sunder. It is 0 for
/// a player.
[[nodiscard]] double npc_mitigation(const Scene& scene, const Character& defender,
                                    const world::Swing& swing);

} // namespace ninefold::combat

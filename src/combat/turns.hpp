#pragma once

#include "scene.hpp"

// Who may act in a round, and the swings that they make without being told.

namespace ninefold::combat {

/// Makes this round the fighter's own, unless it has fallen (R5) or acted too lately in another
/// room (R3). It says whether the fighter may act.
bool claim_round(const World& world, Character& fighter);

/// R3: whether what it types now has to wait, for the room's clock or for its own last round.
[[nodiscard]] bool must_wait(const World& world, const Character& fighter);

/// M5: whether it holds a guard this round.
[[nodiscard]] bool is_guarding(const World& world, const Character& fighter);

/// Claims the round, and says whether the fighter may swing in it: that it is not helpless,
/// guarding, dodging, charging or holding back.
bool claim_swing(const World& world, Character& fighter);

/// A round's own swings, in phase 2 or 6: main hand, off hand, then any flurry.
void auto_attack(Scene& scene, Character& fighter);

/// Phase 3: the ripostes that it has earned, and the free swing that it gives while stunned (R6).
void take_ripostes(Scene& scene, Character& fighter);
void concede_counter_swing(Scene& scene, Character& fighter);

/// C9: makes the swings of the flurries that are held.
void swing_flurries(Scene& scene);

} // namespace ninefold::combat

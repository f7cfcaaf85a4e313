#pragma once

#include "scene.hpp"

// Who may act in a round, and the swings that they make without being told.

namespace ninefold::combat {

/// R3 and R5: whether this round is one of the fighter's own. Asking claims it.
bool claim_round(const World& world, Character& fighter);

/// R3: whether what it types now has to wait, for the room's clock or for its own last round.
bool must_wait(const World& world, const Character& fighter);

/// M5: whether it holds a guard this round.
bool is_guarding(const World& world, const Character& fighter);

/// Whether it may swing this round at all: not helpless, guarding, charging or holding back.
bool is_swinging(const World& world, Character& fighter);

/// Phases 2 and 6: main hand, off hand, then flurry.
void auto_attack(Scene& scene, Character& fighter);

/// Phase 3.
void take_ripostes(Scene& scene, Character& fighter);
void concede_counter_swing(Scene& scene, Character& fighter);

/// C9: makes the swings of the flurries that are held.
void swing_flurries(Scene& scene);

} // namespace ninefold::combat

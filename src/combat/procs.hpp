#pragma once

#include "scene.hpp"

namespace ninefold::combat {

/// Rolls and carries out the procs of a swing that hit, made with the weapon in `hand`.
void fire_attack_procs(Scene& scene, Character& attacker, Character& defender,
                       const world::Swing& swing, content::Slot hand);

void fire_cast_procs(Scene& scene, Character& caster, Character& target, double sp_paid);

/// Rolls a defender's procs at the blow. Those that fire are queued for phase 7.
void hold_defender_procs(Scene& scene, Character& defender, const Character& attacker,
                         EnumSet<content::Cue> provoked, world::SwingKind kind);

void carry_out_proc(Scene& scene, Character& bearer, Character& other, const FiredProc& fired);

} // namespace ninefold::combat

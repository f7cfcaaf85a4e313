#pragma once

#include "scene.hpp"

namespace ninefold::combat {

/// Rolls whether a swing lands (part H, or K1), and records the sums in `swing.hit`.
bool roll_to_hit(Scene& scene, const Character& attacker, const Character& defender,
                 bool two_handed, double aim_points, world::Swing& swing);

} // namespace ninefold::combat

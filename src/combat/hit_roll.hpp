#pragma once

#include "scene.hpp"

namespace ninefold::combat {

/// Part H, or K1. It records its sums in `figures`, and says whether the swing lands.
bool roll_to_hit(Scene& scene, const Character& attacker, const Character& defender,
                 bool two_handed, double aim_points, world::HitFigures& figures);

} // namespace ninefold::combat

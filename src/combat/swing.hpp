#pragma once

#include "scene.hpp"

namespace ninefold::combat {

struct SwingPlan {
    world::SwingKind kind = world::SwingKind::MainHand;
    /// When null, fallen or elsewhere, the attacker's own target.
    Character* target = nullptr;
    double bonus_percent = 0;
};

enum class Attempt { Made, NoTarget, OutOfReach, TooTired, Lost };

/// Pays for one real swing and works it out: the hit roll, damage, defences and then procs.
Attempt attempt_swing(Scene& scene, Character& attacker, const SwingPlan& plan);

} // namespace ninefold::combat

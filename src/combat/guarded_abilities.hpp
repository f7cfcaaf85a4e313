#pragma once

#include "scene.hpp"

#include <vector>

namespace ninefold::combat {

/// Removes the targets whose guard stops this ability, and holds their answers for phase 7. A guard
/// stops only a shot, or a telegraphed blow that names its zone (M5).
void drop_guarded_targets(Scene& scene, const Character& user, const content::Ability& ability,
                          std::vector<Character*>& targets);

} // namespace ninefold::combat

#pragma once

#include "scene.hpp"

#include "ninefold/combat/hooks.hpp"

namespace ninefold::combat {

/// Phase 1, for one character: carries out its order, or drops it and says why.
void carry_out_order(Scene& scene, Hooks& hooks, Character& character);

/// Whom an ability for all the user's allies falls on.
[[nodiscard]] std::vector<const Character*> allies_of(const World& world, const Character& user);

/// Pays for an ability, and starts its cooldown. It gives the SP paid.
double pay_for(World& world, Character& user, const content::Ability& ability);

/// Uses an item at hand, if the user still has it and it would do some good.
void consume(Scene& scene, Character& user, world::Uid item, Character& target);

} // namespace ninefold::combat

#pragma once

#include "scene.hpp"

// Abilities that win an ally (W6).

namespace ninefold::combat {

[[nodiscard]] world::Refusal summon_refusal(const World& world, const Character& summoner);
void summon(World& world, Character& summoner, const content::Summon& call);

[[nodiscard]] world::Refusal tame_refusal(const World& world, const Character& tamer,
                                          const Character& beast);
void tame(World& world, Character& tamer, Character& beast);

} // namespace ninefold::combat

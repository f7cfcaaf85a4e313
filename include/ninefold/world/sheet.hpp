#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// Call after any change to level, stats, style, attire, gear or effects.
void refresh_sheet(const World& world, Character& character);

/// Its own level, and its rank in the style in force.
[[nodiscard]] inline content::Power power_of(const Character& character) {
    return {character.level, character.sheet.rank};
}

/// In percent.
[[nodiscard]] double resistance(const Character& character, Id<content::DamageType> type);

/// K1's inputs, which an NPC gets from its level.
[[nodiscard]] double weapon_skill(const World& world, const Character& character);
[[nodiscard]] double dodging(const World& world, const Character& character);

} // namespace ninefold::world

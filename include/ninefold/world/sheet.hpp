#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// One of the things that give a character traits.
struct TraitSource {
    enum class Kind { Nature, Style, Gear, Effect };
    Kind kind = Kind::Nature;
    const content::Traits* traits = nullptr;
    content::Power power;
    int stacks = 1;
    /// For a worn item itself; empty for its runes and its set.
    std::optional<content::Slot> slot;
    Id<content::Effect> effect;
};

/// Race, class and talents or NPC kind, the style in force, gear, and effects, in that order.
[[nodiscard]] std::vector<TraitSource> trait_sources(const World& world,
                                                     const Character& character);
/// The same, less gear that has no triggers, which saves a swing from going through every slot.
[[nodiscard]] std::vector<TraitSource> trigger_sources(const World& world,
                                                       const Character& character);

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

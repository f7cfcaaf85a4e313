#pragma once

#include "ninefold/world/world.hpp"

// What a character has learned: styles, their ranks, and abilities.

namespace ninefold::world {

[[nodiscard]] int practice_in(const Character& character, Id<content::Style> style);
[[nodiscard]] int rank_in(const World& world, const Character& character, Id<content::Style> style);
void set_practice(const World& world, Character& player, Id<content::Style> style, int practice);

/// S1: one round of use of the style in force, against `opponent`.
void practise_style(World& world, Character& character, const Character& opponent);

/// K1: one swing made, and one swing faced.
void practise_skills(const World& world, Character& attacker, Character& defender);

/// S2: the level at which a player's class gets a style, or nothing if it never does.
[[nodiscard]] std::optional<int> unlock_level(const World& world, const Character& player,
                                              const content::Style& style);
[[nodiscard]] bool has_unlocked(const World& world, const Character& player,
                                const content::Style& style);

/// What a player has been granted, and then all that its class and race teach, learned yet or not,
/// in order of level.
[[nodiscard]] std::vector<content::Lesson> lessons_of(const World& world, const Character& player);

/// The talent that a player has for one of its class's choices; null while it has none, or is under
/// that choice's level.
[[nodiscard]] const content::Talent* talent_for(const World& world, const Character& player,
                                                const content::TalentChoice& choice);
[[nodiscard]] std::vector<const content::Talent*> talents_of(const World& world,
                                                             const Character& player);

/// Whether a fight should say what to type, to this character or to its owner (M8).
[[nodiscard]] bool wants_hints(const World& world, const Character& character);

/// An NPC's own tactics, or else its tier's.
[[nodiscard]] const std::vector<content::Tactic>& tactics_of(const World& world,
                                                             const Character& npc);

/// An NPC knows whatever its tactics name.
[[nodiscard]] bool knows(const World& world, const Character& character,
                         Id<content::Ability> ability);

} // namespace ninefold::world

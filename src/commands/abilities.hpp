#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <optional>

namespace ninefold::commands {

/// An ability that a typed line names, and how closely.
struct AbilityMatch {
    const content::Ability* ability = nullptr;
    /// The player, or the hero that it rides.
    const world::Character* user = nullptr;
    /// The level at which the user has it.
    int level = 0;
    /// How many of the typed words are part of its name.
    std::size_t words = 0;
    /// Whether they spell out the whole name, and whether the first spells out a whole word.
    bool whole = false;
    bool first_word_whole = false;
    /// The rest of the line, which names the target.
    std::string_view target;
};

/// Finds the ability whose name the line starts with. It may belong to the player's class or race,
/// learned or not, or to a hero that the player rides.
[[nodiscard]] std::optional<AbilityMatch> match_ability(const Context& context,
                                                        std::string_view line);

/// The same, for a line that starts with a later word of the name: `lance rat` for Arcane Lance.
[[nodiscard]] std::optional<AbilityMatch> match_ability_by_later_word(const Context& context,
                                                                      std::string_view line);

/// Whether `cast` would take these words for one.
[[nodiscard]] bool names_an_ability(const Context& context, std::string_view words);

/// The names of the abilities that the player has learned, and those of a hero that it rides.
[[nodiscard]] std::vector<std::string_view> ability_names(const Context& context);

} // namespace ninefold::commands

#pragma once

#include "ninefold/commands/interpreter.hpp"

#include <optional>

namespace ninefold::commands {

/// The ability that a line starts with.
struct AbilityMatch {
    const content::Ability* ability = nullptr;
    /// The player, or the hero that it rides.
    world::Character* user = nullptr;
    /// The level at which the user has it.
    int level = 0;
    /// How many typed words name it, and whether they spell out all of it, or its first word.
    std::size_t words = 0;
    bool whole = false;
    bool first_word_whole = false;
    /// What is left of the line.
    std::string_view target;
};

/// Among the abilities of the player's class and race, learned or not, and of a hero it rides.
[[nodiscard]] std::optional<AbilityMatch> match_ability(const Context& context,
                                                        std::string_view line);

/// Of those that the player could use now.
[[nodiscard]] std::vector<std::string_view> ability_names(const Context& context);

} // namespace ninefold::commands

#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/fields.hpp"

namespace ninefold::world {

/// One that a character or an item holds. A variable that is not listed is 0.
struct VariableValue {
    Id<content::Variable> variable;
    int value = 0;

    bool operator==(const VariableValue&) const = default;

    NINEFOLD_FIELDS(variable, value)
};

/// Names a value that no character or item holds.
struct SharedVariable {
    Id<content::Variable> variable;
    /// The symbol of its area or its room; 0 for the game.
    std::uint32_t place = 0;

    auto operator<=>(const SharedVariable&) const = default;

    NINEFOLD_FIELDS(variable, place)
};

} // namespace ninefold::world

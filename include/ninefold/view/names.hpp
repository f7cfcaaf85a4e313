#pragma once

#include "ninefold/world/world.hpp"

#include <string>
#include <utility>
#include <vector>

namespace ninefold::view {

/// What to call a few characters for the moment, in place of the names that they usually go by.
class Names {
public:
    /// Where another NPC of the same name must be for a fighter to need a number.
    enum class Twin { InTheFight, InTheRoom };

    /// Calls a fighting NPC "the 2nd rat" if it has a twin. The number is the one that a player
    /// would type, as in `2.rat`. Anyone else, or null, is left as it is.
    void number(const world::World& world, const world::Character* character,
                Twin twin = Twin::InTheFight);

    /// Calls a character by its name even if it is hidden from the reader. Null is skipped.
    void reveal(const world::Character* character);

    /// Null for a character that goes by its usual name.
    [[nodiscard]] const std::string* find(world::CharacterHandle character) const;

    void clear() { names_.clear(); }

private:
    std::vector<std::pair<world::CharacterHandle, std::string>> names_;
};

} // namespace ninefold::view

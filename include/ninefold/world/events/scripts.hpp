#pragma once

#include "ninefold/world/triggers.hpp"

// What lists of actions give rise to, besides the facts of the game.

namespace ninefold::world {

/// A trigger's or an action's own line. It is only text, and nothing reacts to it.
struct Narrated {
    const text::Template* line = nullptr;
    content::Readers to = content::Readers::Room;
    const Roles* roles = nullptr;
};

/// What is left of a list has been put in `TriggerState::pending`, under this number.
struct ActionsPutOff {
    std::uint64_t number = 0;
};

} // namespace ninefold::world

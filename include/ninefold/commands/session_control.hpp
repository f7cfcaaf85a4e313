#pragma once

#include "ninefold/world/character.hpp"

namespace ninefold::commands {

/// What commands need from whoever keeps the accounts.
class SessionControl {
public:
    virtual ~SessionControl() = default;

    /// Writes the player, and tells it so only once that is committed.
    virtual void save(world::Character& player) = 0;

    /// Called only when L2 allows. It saves the player, takes it out of the world, and closes
    /// the connection after the commit.
    virtual void quit(world::Character& player) = 0;
};

} // namespace ninefold::commands

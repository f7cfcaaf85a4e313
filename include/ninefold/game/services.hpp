#pragma once

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/game/errands.hpp"

namespace ninefold::game {

/// The parts of a game that its server's own work needs.
struct Services {
    world::World& world;
    Platform& platform;
    Errands& errands;
    accounts::Log& log;
    view::Screens& screens;
    accounts::OnlinePlayers& online;
    accounts::Sessions& sessions;
    accounts::Saver& saver;

    /// Tells those who are playing, and those at the console.
    void tell_staff(MessageKey key, const text::Values& values = {}) const;

    /// If the asker is a console, keeps it waiting among `askers` for an outcome that comes later.
    void await_outcome(const world::Character& asker,
                       std::vector<world::CharacterHandle>& askers) const;
    void give_outcome(std::vector<world::CharacterHandle>& askers, bool refused) const;
};

} // namespace ninefold::game

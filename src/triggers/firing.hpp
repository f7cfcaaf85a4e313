#pragma once

#include "bearers.hpp"

namespace ninefold::triggers {

/// Judges one trigger whose event has come, and gives nothing if it is not to run.
std::optional<world::Firing> consider(world::World& world, const Bearer& bearer,
                                      const content::Trigger& trigger,
                                      const world::Occasion& occasion);

/// Judges and runs the triggers for something that has already happened.
struct AnswerOccasion {
    static constexpr std::string_view name = "trigger";
    world::Occasion occasion;
    /// In a round, or while someone is dying, what changes the world is put off.
    bool in_round = false;

    void run(world::World& world, const world::Present& present) const;
};

} // namespace ninefold::triggers

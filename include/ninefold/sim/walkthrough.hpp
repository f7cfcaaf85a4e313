#pragma once

#include "ninefold/sim/bout.hpp"

#include <optional>
#include <string>

namespace ninefold::sim {

/// The first step of a walkthrough that did not go as it says.
struct StepFailure {
    const content::WalkthroughStep* step = nullptr;
    /// On one line.
    std::string message;
    /// What its reader read during the step.
    std::string read;
};

/// Plays a walkthrough in a fresh world, on the virtual clock. Nothing means that it passed.
std::optional<StepFailure> walk_through(BoutBuilder& builder,
                                        const content::Walkthrough& walkthrough);

} // namespace ninefold::sim

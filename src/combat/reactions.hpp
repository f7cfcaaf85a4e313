#pragma once

#include "scene.hpp"

// What defenders do about blows. It waits for phase 7, by when a fighter may have fled or changed
// its gear in phase 1.

namespace ninefold::combat {

/// Queues each step of a reaction that has a line, with those who must still be there for it.
void hold_reaction(Scene& scene, const HeldReaction& reaction);

/// Phase 7: for each blow, the line and then any retaliation, which may be answered in its turn.
void play_reactions(Scene& scene);

} // namespace ninefold::combat

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::triggers {

/// What `World::attempt` calls. It judges each trigger's conditions now, and queues its actions.
world::Verdict judge(world::World& world, const world::Occasion& act);

/// Whether anything where this character stands has a trigger for such an act.
[[nodiscard]] bool is_heard(const world::World& world, const world::Character& doer,
                            content::Cue cue);

/// A reactor: it queues the triggers that answer what has happened, and sets their timers.
void answer_events(world::Reactors& reactors);

} // namespace ninefold::triggers

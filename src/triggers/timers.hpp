#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::triggers {

/// Queues the start of any timer that should be running and is not: those of a character, or with
/// none, those of the room, its area, its NPCs and what lies in it.
void wake_timers(const world::World& world, Id<content::RoomPlan> room,
                 world::CharacterHandle holder, world::Agenda& agenda);

} // namespace ninefold::triggers

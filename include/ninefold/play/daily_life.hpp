#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// NPCs move about and keep their hours, and the sky changes, only in an area that is awake. It
// wakes when a player comes, catches up with the clock, and sleeps again within a minute of the
// last leaving.

[[nodiscard]] bool is_awake(const world::World& world, const content::Area& area);

/// Call before a player arrives, so that they find it as it should be at this hour.
void wake_area(world::World& world, const content::Area& area);

/// After the clock has been put forward, brings every waking area up to date.
void follow_the_clock(world::World& world);

/// Whether an NPC that has come this far from its home is still going about its own business.
[[nodiscard]] bool is_on_its_rounds(const world::World& world, const world::Character& npc);

/// A reactor: it sets new NPCs going, and wakes an area that a player is found to be in.
void stir_daily_life(world::Reactors& reactors);

} // namespace ninefold::play

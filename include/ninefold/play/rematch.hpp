#pragma once

#include "ninefold/world/agenda.hpp"
#include "ninefold/world/world.hpp"

#include <optional>

namespace ninefold::play {

// Fighting an NPC again at the party's level, in rising grades, and the rankings of those who win.

/// The highest grade that the player has won against this NPC, or 0.
[[nodiscard]] int best_grade(const world::Character& player, Id<content::NpcKind> npc);

/// With no grade, it only tells the player which are open, and the price.
void call_rematch(world::World& world, world::Character& caller, world::Character& npc,
                  std::optional<std::int64_t> grade);

/// For an NPC that has just been killed in a rematch.
void record_rematch(world::World& world, const world::Character& npc);

/// A reactor: once its fight is over an NPC forgets whom it faced, and one that resets is whole
/// again.
void reset_after_fights(world::Reactors& reactors);

} // namespace ninefold::play

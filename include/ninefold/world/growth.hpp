#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

// How an NPC grows with the number of players who face it, and with the grade of its rematch.

struct Growth {
    double health = 1;
    double damage = 1;
};

/// A minion goes by its owner's foes and grade.
[[nodiscard]] Growth growth_of(const World& world, const Character& npc);
/// The part of `Growth::health` that comes from there being more than one player.
[[nodiscard]] double growth_for_party(const World& world, const Character& npc);

/// Works out the sheets of an NPC and its minions again. Each keeps its share of health.
void regrow(World& world, Character& npc);

/// As a round opens, counts in any new players. In a rematch it rises to their level too.
void meet_challengers(World& world, Character& npc);

} // namespace ninefold::world

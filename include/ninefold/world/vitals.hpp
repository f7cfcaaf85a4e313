#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// W1: what a character's vitals have come to by now. In a fight only rounds change them.
[[nodiscard]] Vitals current_vitals(const World& world, const Character& character);
[[nodiscard]] std::vector<ResourceLevel> current_resources(const World& world,
                                                           const Character& character);

/// Stores both. Call it before changing vitals, or whatever sets their rate.
void recover(const World& world, Character& character);

void refill(const World& world, Character& character);

/// Adds to a vital, or takes from it, within its limits. The fallen are past help (R5).
void restore(World& world, Character& character, content::Vital vital, double amount);

/// What a round gives back to a fighter who is still standing.
void catch_breath(const World& world, Character& fighter, double ep, double sp);

/// What a player has of a resource by now; 0 unless its class has that resource.
[[nodiscard]] double resource_of(const World& world, const Character& character,
                                 Id<content::Resource> resource);

/// Adds to a resource, or takes from it, within its limits.
void restore(World& world, Character& character, Id<content::Resource> resource, double points);

/// Takes health. At 0 the character is fallen, and the room's next phase 9 removes it.
/// `from_sparring` marks harm from a sparring partner that may no longer be in the world.
void wound(World& world, Character& victim, int damage, CharacterHandle by,
           bool from_sparring = false);

/// Pays all of it or none (E1).
bool spend_ep(Character& character, double ep);

[[nodiscard]] inline double health_percent(const Character& character) {
    return 100 * character.vitals.health / character.sheet.max_health;
}

} // namespace ninefold::world

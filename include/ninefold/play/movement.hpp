#pragma once

#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/world.hpp"

#include <span>

namespace ninefold::play {

/// Whatever stops a character from leaving its room other than by flight.
[[nodiscard]] world::Refusal travel_refusal(const world::World& world,
                                            const world::Character& traveller);

/// Takes an exit, with the walker's retinue and followers. It says whether the walker moved.
bool walk(world::World& world, world::Character& walker, const content::Exit& exit);
inline bool walk(world::World& world, world::Character& walker, content::Way way) {
    return walk(world, walker, world.plan_of(walker).exits[way]);
}

/// The most steps that one speedwalk may have.
inline constexpr std::ptrdiff_t longest_route = 50;

/// Walks a route, until a step fails, EP runs short (M5) or someone hostile is in the way.
void speedwalk(world::World& world, world::Character& walker, std::span<const content::Way> route);

/// L1, in phase 1: takes a random exit, if there is one.
void flee(world::World& world, world::Character& runner);

/// Moves a character and its retinue to any room, with no checks.
void transport(world::World& world, world::Character& traveller, Id<content::RoomPlan> room,
               const world::Passage& passage = {world::Travel::Moved});

} // namespace ninefold::play

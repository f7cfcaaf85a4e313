#include "ninefold/combat/threats.hpp"

#include "ninefold/combat/footwork.hpp"

#include <algorithm>

namespace ninefold::combat {

std::optional<Threat> threat_from(const world::World& world, const world::Character& npc,
                                  const world::Character& fighter) {
    const std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
    const content::Ability* ability = world.wound_up_by(npc);
    if (!ability || !wind_up->spots.has(fighter.stance.spot)) {
        return std::nullopt;
    }
    const world::Room& room = world.room_of(fighter);
    const Duration round = world.figures().timing.round;
    const bool has_foil =
        std::ranges::count(room.items, ability->telegraph->foil, &world::Item::kind) > 0;
    return Threat{
        .npc = &npc,
        .telegraph = &*ability->telegraph,
        .rounds = std::max(
            1, static_cast<int>((wind_up->lands - world.now + round - Duration{1}) / round)),
        .can_leave = safe_spot(world, fighter) && !fighter.is(content::State::Rooted),
        .foil = has_foil ? &world.content().items[ability->telegraph->foil] : nullptr};
}

std::optional<Threat> next_threat(const world::World& world, const world::Character& fighter) {
    std::optional<Threat> soonest;
    for (const world::Character* npc : winding_up_against(world, fighter)) {
        const std::optional<Threat> threat = threat_from(world, *npc, fighter);
        if (threat && (!soonest || threat->rounds < soonest->rounds)) {
            soonest = threat;
        }
    }
    return soonest;
}

} // namespace ninefold::combat

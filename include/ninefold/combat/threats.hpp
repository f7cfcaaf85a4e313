#pragma once

#include "ninefold/world/world.hpp"

#include <optional>

namespace ninefold::combat {

// What a telegraph's warning tells a fighter who stands in its path (M8).

struct Threat {
    const world::Character* npc = nullptr;
    const content::Telegraph* telegraph = nullptr;
    /// 1 when it lands in the coming round.
    int rounds = 0;
    /// Whether there is a safe spot, and the fighter is free to step to it.
    bool can_leave = false;
    /// Null unless the telegraph has a foil that lies in the room.
    const content::ItemKind* foil = nullptr;
};

/// Nothing unless this NPC's wind-up will strike where the fighter stands.
[[nodiscard]] std::optional<Threat> threat_from(const world::World& world,
                                                const world::Character& npc,
                                                const world::Character& fighter);

/// The one that lands soonest.
[[nodiscard]] std::optional<Threat> next_threat(const world::World& world,
                                                const world::Character& fighter);

} // namespace ninefold::combat

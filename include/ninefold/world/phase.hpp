#pragma once

namespace ninefold::world {

/// R4. Each has the number of its phase.
enum class Phase {
    BetweenRounds,
    Orders,
    PlayerAttacks,
    BonusAttacks,
    Adrenaline,
    HealthLines,
    NpcAttacks,
    Reactions,
    Ticks,
    Deaths,
};

} // namespace ninefold::world

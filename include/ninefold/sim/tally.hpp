#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"
#include "ninefold/sim/statistics.hpp"

#include <array>
#include <map>
#include <vector>

namespace ninefold::sim {

/// What a fighter's damage was dealt by.
enum class DamageSource { Swings, Abilities, Procs, Ticks, Retinue };
constexpr auto enum_names(DamageSource /*tag*/) {
    return spelled("swings", "abilities", "procs", "ticks", "retinue");
}

/// What is counted for each fighter.
enum class Count {
    Swings,
    OffHandSwings,
    Misses,
    Criticals,
    EpSpent,
    /// Swings at it that were not misses, and those of them that it blocked or guarded.
    SwingsFaced,
    Blocks,
    Guards,
    DamageTaken,
    Healing,
    Falls,
    Flights,
};
constexpr auto enum_names(Count /*tag*/) {
    return spelled("swings", "offhand_swings", "misses", "criticals", "ep_spent", "swings_faced",
                   "blocks", "guards", "damage_taken", "healing", "falls", "flights");
}

struct FighterTally {
    EnumMap<Count, std::int64_t> counts;
    /// The damage of each swing that hit and was not blocked.
    Sample hits;
    /// In hundredths of a percent, at the end of each fight.
    Sample health_lost;
    EnumMap<DamageSource, std::int64_t> damage;
    std::map<Id<content::Avoidance>, std::int64_t> avoidances;
    std::map<Id<content::Ability>, std::int64_t> ability_uses;

    void merge(const FighterTally& other);
};

/// What happened in some fights of one bout.
struct Tally {
    /// The length of each fight.
    Sample rounds;
    std::array<std::int64_t, 2> wins{};
    /// In the scenario's order.
    std::vector<FighterTally> fighters;

    [[nodiscard]] std::int64_t fights() const { return rounds.count(); }
    [[nodiscard]] std::int64_t draws() const { return fights() - wins[0] - wins[1]; }
    void merge(const Tally& other);
};

} // namespace ninefold::sim

#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/rules/zones.hpp"

#include <optional>
#include <vector>

namespace ninefold::content {

/// When a tactic applies: everything given must hold. Health is a percent of the maximum.
struct When {
    std::optional<double> health_below;
    std::optional<double> target_health_below;
    double chance = 100;
};

/// One line of an NPC's priority list.
struct Tactic {
    When when;
    Id<Ability> use;
};

/// One line of a class's priority list, for the simulator's `skilled` player.
struct Play {
    When when;
    std::string type;
};

} // namespace ninefold::content

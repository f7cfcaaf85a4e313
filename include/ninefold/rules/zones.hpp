#pragma once

#include "ninefold/core/enum.hpp"

namespace ninefold::rules {

/// The direction of a swing (M3).
enum class Aim { Up, UpRight, Left, Right, DownLeft, Down, DownRight };
constexpr auto enum_names(Aim /*tag*/) {
    return spelled("up", "up-right", "left", "right", "down-left", "down", "down-right");
}

/// The part of a body that a swing strikes and a guard covers.
enum class Zone { Left, Right, Top };
constexpr auto enum_names(Zone /*tag*/) {
    return spelled("left", "right", "top");
}

/// Where a fighter stands (M7).
enum class Spot { Centre, Left, Right, Back };
constexpr auto enum_names(Spot /*tag*/) {
    return spelled("centre", "left", "right", "back");
}

[[nodiscard]] constexpr Zone zone_struck(Aim aim) {
    switch (aim) {
    case Aim::Left:
    case Aim::DownLeft: return Zone::Left;
    case Aim::UpRight:
    case Aim::Right:
    case Aim::DownRight: return Zone::Right;
    default: return Zone::Top;
    }
}

/// M5: a shield covers both sides at once.
[[nodiscard]] constexpr EnumSet<Zone> zones_covered(Zone guard, bool shield) {
    return shield && guard != Zone::Top ? EnumSet<Zone>{Zone::Left, Zone::Right}
                                        : EnumSet<Zone>{guard};
}

} // namespace ninefold::rules

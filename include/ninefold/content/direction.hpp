#pragma once

#include "ninefold/core/enum.hpp"

namespace ninefold::content {

enum class Direction { North, East, South, West, Up, Down };
constexpr auto enum_names(Direction /*tag*/) {
    return spelled("north", "east", "south", "west", "up", "down");
}

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    constexpr EnumMap<Direction, Direction> opposites{{Direction::South, Direction::West,
                                                       Direction::North, Direction::East,
                                                       Direction::Down, Direction::Up}};
    return opposites[direction];
}

} // namespace ninefold::content

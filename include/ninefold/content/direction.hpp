#pragma once

#include "ninefold/core/enum.hpp"
#include "ninefold/core/fields.hpp"

#include <cstdint>

namespace ninefold::content {

enum class Direction : std::uint8_t {
    North,
    East,
    South,
    West,
    Up,
    Down,
    Northeast,
    Northwest,
    Southeast,
    Southwest
};
constexpr auto enum_names(Direction /*tag*/) {
    return spelled("north", "east", "south", "west", "up", "down", "northeast", "northwest",
                   "southeast", "southwest");
}

inline constexpr EnumMap<Direction, std::string_view> short_names{
    spelled("n", "e", "s", "w", "u", "d", "ne", "nw", "se", "sw")};

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    using enum Direction;
    constexpr EnumMap<Direction, Direction> opposites{
        {South, West, North, East, Down, Up, Southwest, Southeast, Northwest, Northeast}};
    return opposites[direction];
}

/// Names one of a room's exits: a direction, or a word such as "ladder". It outlives reloads.
class Way {
public:
    constexpr Way() = default;
    constexpr Way(Direction direction) : name_(name_of(direction)), direction_(direction) {}
    /// `word` is no direction, and lasts as long as the game does, as a view from `Symbols` does.
    constexpr explicit Way(std::string_view word) : name_(word) {}

    [[nodiscard]] constexpr std::string_view name() const { return name_; }
    [[nodiscard]] constexpr std::optional<Direction> direction() const { return direction_; }
    /// `ne`, for northeast. A word has no shorter form.
    [[nodiscard]] constexpr std::string_view short_name() const {
        return direction_ ? short_names[*direction_] : name_;
    }

    [[nodiscard]] constexpr explicit operator bool() const { return !name_.empty(); }
    constexpr bool operator==(const Way& other) const { return name_ == other.name_; }
    constexpr auto operator<=>(const Way& other) const { return name_ <=> other.name_; }

    NINEFOLD_FIELDS(name_, direction_)

private:
    std::string_view name_;
    std::optional<Direction> direction_;
};

} // namespace ninefold::content

#pragma once

#include "ninefold/core/enum.hpp"

#include <cstdint>

namespace ninefold::text {

enum class Colour : std::uint8_t { plain, bold, grey, red, green, yellow, blue, magenta, cyan };

constexpr auto enum_names(Colour /*tag*/) {
    return spelled("plain", "bold", "grey", "red", "green", "yellow", "blue", "magenta", "cyan");
}

/// How many colours a terminal has.
enum class Palette : std::uint8_t { basic, indexed, true_colour };

constexpr auto enum_names(Palette /*tag*/) {
    return spelled("16", "256", "true");
}

} // namespace ninefold::text

#pragma once

#include "ninefold/core/enum.hpp"

#include <cstdint>

namespace ninefold::text {

enum class Colour : std::uint8_t { plain, bold, grey, red, green, yellow, blue, magenta, cyan };

constexpr auto enum_names(Colour /*tag*/) {
    return spelled("plain", "bold", "grey", "red", "green", "yellow", "blue", "magenta", "cyan");
}

} // namespace ninefold::text

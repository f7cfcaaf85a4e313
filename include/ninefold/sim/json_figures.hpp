#pragma once

#include <cmath>

namespace ninefold::sim {

/// Four decimal places: more than any run can vouch for, and short enough to read.
[[nodiscard]] inline double rounded(double figure) {
    return std::round(figure * 10'000) / 10'000;
}

} // namespace ninefold::sim

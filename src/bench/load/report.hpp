#pragma once

#include "trial.hpp"

namespace ninefold::bench {

/// Prints the figures, and gives whether every target was met.
[[nodiscard]] bool report(const Trial& ours, const Trial& bare, Load load);

} // namespace ninefold::bench

#pragma once

#include "trial.hpp"

namespace ninefold::bench {

/// Prints the figures, and gives whether every target was met. `sociable` is the bare server when
/// it writes to as many onlookers as Ninefold did.
[[nodiscard]] bool report(const Trial& full, const Trial& tenth, const Period& bare,
                          const Trial& sociable);

} // namespace ninefold::bench

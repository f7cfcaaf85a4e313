#pragma once

#include "ninefold/sim/bout.hpp"
#include "ninefold/sim/tally.hpp"

namespace ninefold::sim {

/// For scripts. docs/simulator.md describes each key.
[[nodiscard]] std::string results_as_json(const Bout& bout, const Tally& tally);

/// For people, with 95% confidence intervals.
[[nodiscard]] std::string results_as_table(const Bout& bout, const Tally& tally);

} // namespace ninefold::sim

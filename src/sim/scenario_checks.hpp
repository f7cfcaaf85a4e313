#pragma once

#include "ninefold/content/reader.hpp"
#include "ninefold/sim/scenario.hpp"

namespace ninefold::sim {

/// Reports what only the data can show to be wrong, such as a level past the game's highest.
/// `root` is what the scenario was read from, faults and all.
void check_fighters(const Scenario& scenario, const content::Value& root,
                    const content::Catalogue& catalogue, content::Reader& reader);

} // namespace ninefold::sim

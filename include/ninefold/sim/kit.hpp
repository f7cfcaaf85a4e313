#pragma once

#include "ninefold/sim/scenario.hpp"

// What `"kit"` stands for: the gear and stats that a player of a class and level would have.

namespace ninefold::sim {

/// The kit with the most worn points that the class may wear at that level, or null.
[[nodiscard]] const content::ItemSet* best_armour(const content::Catalogue& catalogue,
                                                  const content::Class& own_class, int level);

/// The highest grade of a line that can be used at that level, or null.
[[nodiscard]] const content::ItemKind* best_grade(const content::Catalogue& catalogue,
                                                  std::uint32_t line, int level);

/// Base stats, with the points of every level spent in the class's training order.
[[nodiscard]] rules::Stats trained_stats(const content::Catalogue& catalogue,
                                         const content::Class& own_class, int level);

/// For a plain weapon.
[[nodiscard]] int hands_for(const content::Catalogue& catalogue, const PlainItem& weapon);

} // namespace ninefold::sim

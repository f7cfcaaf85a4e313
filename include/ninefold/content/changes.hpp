#pragma once

#include "ninefold/content/catalogue.hpp"

namespace ninefold::content {

enum class Change { Added, Changed, Removed };
constexpr auto enum_names(Change /*tag*/) {
    return spelled("added", "changed", "removed");
}

struct Difference {
    Change change = Change::Changed;
    /// Such as "NPC"; or "game", "server" or "messages", which have no id.
    std::string_view noun;
    std::string id;

    bool operator==(const Difference&) const = default;
};

/// What was edited between two loads that share their symbols. An entry also counts as changed
/// when what it extends has; layout, comments and the order of keys do not count.
[[nodiscard]] std::vector<Difference> differences(const Catalogue& before, const Catalogue& after);

/// A line for each kind and change, such as "NPC changed: mill:rat, mill:cat and 3 more".
[[nodiscard]] std::vector<std::string> summarise(const std::vector<Difference>& differences);

} // namespace ninefold::content

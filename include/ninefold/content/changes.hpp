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

/// How far an edit can reach into a running game, so that a reload need touch no more than that.
class Reach {
public:
    Reach(const Catalogue& before, const Catalogue& after);

    [[nodiscard]] bool has(Id<NpcKind> npc) const { return everywhere_ || npcs_.contains(npc); }
    [[nodiscard]] bool has(Id<Area> area) const { return everywhere_ || areas_.contains(area); }
    void add(Id<Area> area) { areas_.insert(area); }

private:
    /// Only an edit to rooms, areas, NPCs or what no live thing depends on reaches less far.
    bool everywhere_;
    std::set<Id<NpcKind>> npcs_;
    std::set<Id<Area>> areas_;
};

} // namespace ninefold::content

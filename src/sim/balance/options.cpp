#include "trials.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/sim/named_entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace ninefold::sim {
namespace {

/// Percent of the highest level.
constexpr std::array usual_levels{5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
/// From an NPC's own level: close together where a level or two decides the fight.
constexpr std::array level_gaps{-20, -10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 5, 7, 10, 15, 20};

/// Those of the first room that places it, or else the game's.
Id<content::Rules> rules_around(const content::Catalogue& data, const content::NpcKind* npc) {
    for (const content::RoomPlan& room : data.rooms) {
        if (npc && std::ranges::count(room.npcs, npc->id) > 0) {
            return data.areas[room.area].rules;
        }
    }
    return data.game.default_rules;
}

std::vector<int> levels_for(const std::vector<int>& asked, const content::NpcKind* npc,
                            int highest) {
    std::set<int> levels{asked.begin(), asked.end()};
    for (const int level : levels) {
        if (level < 1 || level > highest) {
            throw std::invalid_argument(
                fmt::format("levels run from 1 to {}, so there is no level {}", highest, level));
        }
    }
    if (levels.empty() && npc) {
        for (const int gap : level_gaps) {
            levels.insert(std::clamp(npc->level + gap, 1, highest));
        }
    } else if (levels.empty()) {
        for (const int percent : usual_levels) {
            levels.insert(std::max(1, highest * percent / 100));
        }
    }
    return {levels.begin(), levels.end()};
}

std::vector<std::string> classes_for(const content::Catalogue& data,
                                     const std::vector<std::string>& asked) {
    std::set<Id<content::Class>> wanted;
    for (const std::string& id : asked) {
        wanted.insert(named_entry(data, data.classes, id).id);
    }
    std::vector<std::string> ids;
    for (const content::Class& own_class : data.classes) {
        if (asked.empty() || wanted.contains(own_class.id)) {
            ids.emplace_back(data.spelling(own_class.id));
        }
    }
    return ids;
}

} // namespace

BalanceOptions complete_options(const content::Catalogue& data, BalanceOptions options) {
    const content::NpcKind* npc =
        options.npc.empty() ? nullptr : &named_entry(data, data.npcs, options.npc);
    if (npc) {
        options.npc = data.spelling(npc->id);
        if (npc->flags.has(content::NpcFlag::Protected)) {
            throw std::invalid_argument(content::quote(options.npc) +
                                        " is protected, so no one can fight it");
        }
    }
    options.rules =
        data.spelling(options.rules.empty() ? rules_around(data, npc)
                                            : named_entry(data, data.rule_sets, options.rules).id);
    options.levels = levels_for(options.levels, npc, data.game.figures.progress.max_level);
    options.classes = classes_for(data, options.classes);
    return options;
}

} // namespace ninefold::sim

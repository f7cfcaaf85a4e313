#include "ninefold/sim/kit.hpp"

#include <algorithm>

namespace ninefold::sim {

const content::ItemSet* best_armour(const content::Catalogue& catalogue,
                                    const content::Class& own_class, int level) {
    const content::ItemSet* best = nullptr;
    double best_points = -1;
    for (const content::ItemSet& set : catalogue.sets) {
        if (set.level > level || std::ranges::count(own_class.armour, set.kit_category) == 0) {
            continue;
        }
        double points = 0;
        for (const Id<content::ItemKind> piece : set.pieces) {
            points += catalogue.items[piece].rating;
        }
        if (points > best_points) {
            best = &set;
            best_points = points;
        }
    }
    return best;
}

const content::ItemKind* best_grade(const content::Catalogue& catalogue, std::uint32_t line,
                                    int level) {
    const content::ItemKind* best = nullptr;
    for (const content::ItemKind& item : catalogue.items) {
        if (line != 0 && item.line == line && item.level <= level &&
            (!best || item.level > best->level)) {
            best = &item;
        }
    }
    return best;
}

rules::Stats trained_stats(const content::Catalogue& catalogue, const content::Class& own_class,
                           int level) {
    const rules::WorldRules& figures = catalogue.game.figures;
    rules::Stats stats;
    stats.values.fill(figures.stats.base);
    const auto has_room = [&](rules::Stat stat) { return stats[stat] < figures.stats.cap; };
    int points = (level - 1) * figures.progress.stat_points;
    while (points > 0 && std::ranges::any_of(own_class.training, has_room)) {
        for (const rules::Stat stat : own_class.training) {
            if (points > 0 && has_room(stat)) {
                ++stats[stat];
                --points;
            }
        }
    }
    return stats;
}

int hands_for(const content::Catalogue& catalogue, const PlainItem& weapon) {
    return weapon.hands.value_or(catalogue.weapon_kinds[weapon.kind].ranged ? 2 : 1);
}

} // namespace ninefold::sim

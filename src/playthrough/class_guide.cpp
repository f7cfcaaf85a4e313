#include "class_guide.hpp"

#include "ninefold/sim/kit.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

/// How often to renew an effect that has no end of its own.
constexpr std::chrono::minutes renewal{5};

Habit habit_from(const content::Catalogue& data, const content::Play& play) {
    Habit habit{data.abilities[play.use].name, &play.when};
    for (const auto* effects : {&play.when.self.lacks, &play.when.target.lacks}) {
        for (const Id<content::Effect> effect : *effects) {
            habit.lasts = std::max(habit.lasts, data.effects[effect].duration.value_or(renewal));
        }
    }
    return habit;
}

std::vector<KitPiece> kit_at(const content::Catalogue& data, const content::Class& own_class,
                             int level) {
    std::vector<KitPiece> kit;
    if (const content::ItemKind* weapon = sim::best_grade(data, own_class.kit.main, level)) {
        kit.push_back({weapon->name, "wield"});
    }
    if (const content::ItemKind* other = sim::best_grade(data, own_class.kit.off, level)) {
        kit.push_back({other->name, "offhand"});
    }
    if (const content::ItemSet* armour = sim::best_armour(data, own_class, level)) {
        for (const Id<content::ItemKind> piece : armour->pieces) {
            kit.push_back({data.items[piece].name, "wear"});
        }
    }
    return kit;
}

} // namespace

ClassGuide guide_for(const content::Catalogue& data, const content::Class& own_class) {
    ClassGuide guide;
    for (const content::Play& play : own_class.plays) {
        // An ability that hits every foe is left out, as it would draw in each bystander in the
        // room.
        if (play.use && data.abilities[play.use].target != content::Targeting::Enemies) {
            guide.habits.push_back(habit_from(data, play));
        }
    }
    for (const rules::Stat stat : own_class.training) {
        guide.training.emplace_back(name_of(stat));
    }
    for (int level = 0; level <= data.game.figures.progress.max_level; ++level) {
        guide.kits.push_back(kit_at(data, own_class, level));
    }
    return guide;
}

} // namespace ninefold::playthrough

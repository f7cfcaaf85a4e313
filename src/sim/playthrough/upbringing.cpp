#include "upbringing.hpp"

#include "ninefold/sim/kit.hpp"

#include <algorithm>

namespace ninefold::sim::bot {
namespace {

/// How often to renew an effect that has no end of its own.
constexpr std::chrono::minutes renewal{5};

Habit habit_from(const content::Catalogue& data, const content::Play& play) {
    Habit habit{data.abilities[play.use].name, play.when};
    for (const auto* effects : {&play.when.lacks, &play.when.target_lacks}) {
        for (const Id<content::Effect> effect : *effects) {
            habit.lasts = std::max(habit.lasts, data.effects[effect].duration.value_or(renewal));
        }
    }
    return habit;
}

std::vector<KitPiece> kit_at(const content::Catalogue& data, const content::Class& calling,
                             int level) {
    std::vector<KitPiece> kit;
    if (const content::ItemKind* weapon = best_grade(data, calling.kit.main, level)) {
        kit.push_back({weapon->name, "wield"});
    }
    if (const content::ItemKind* other = best_grade(data, calling.kit.off, level)) {
        kit.push_back({other->name, "offhand"});
    }
    if (const content::ItemSet* armour = best_armour(data, calling, level)) {
        for (const Id<content::ItemKind> piece : armour->pieces) {
            kit.push_back({data.items[piece].name, "wear"});
        }
    }
    return kit;
}

} // namespace

Upbringing upbringing_for(const content::Catalogue& data, const content::Class& calling) {
    Upbringing upbringing;
    for (const content::Play& play : calling.plays) {
        // A blow at every foe would draw in each bystander in the room.
        if (play.use && data.abilities[play.use].target != content::Targeting::Enemies) {
            upbringing.habits.push_back(habit_from(data, play));
        }
    }
    for (const rules::Stat stat : calling.training) {
        upbringing.training.emplace_back(name_of(stat));
    }
    for (int level = 0; level <= data.game.figures.progress.max_level; ++level) {
        upbringing.kits.push_back(kit_at(data, calling, level));
    }
    return upbringing;
}

} // namespace ninefold::sim::bot

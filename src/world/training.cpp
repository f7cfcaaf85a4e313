#include "ninefold/world/training.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

bool teaches_little(const Character& opponent) {
    return opponent.level == 0 || opponent.is(content::NpcFlag::NoReward);
}

void raise_skill(const rules::ProgressRules& rules, double& skill) {
    skill = std::min(skill + rules.skill_gain.at(skill), rules.max_skill);
}

} // namespace

int practice_in(const Character& character, Id<content::Style> style) {
    if (!character.player) {
        return 0;
    }
    const auto& masteries = character.player->masteries;
    const auto found = std::ranges::find(masteries, style, &Mastery::style);
    return found == masteries.end() ? 0 : found->practice;
}

int rank_in(const World& world, const Character& character, Id<content::Style> style) {
    return rules::rank_for_practice(world.figures().progress, practice_in(character, style));
}

void set_practice(const World& world, Character& player, Id<content::Style> style, int practice) {
    auto& masteries = player.player->masteries;
    const auto found = std::ranges::find(masteries, style, &Mastery::style);
    (found == masteries.end() ? masteries.emplace_back(Mastery{style}) : *found).practice =
        practice;
    if (style == player.sheet.style && rank_in(world, player, style) != player.sheet.rank) {
        refresh_sheet(world, player);
    }
}

void practise_style(World& world, Character& character, const Character& opponent) {
    if (!character.player || world.drill) {
        return;
    }
    const rules::ProgressRules& rules = world.figures().progress;
    const int rank = character.sheet.rank;
    const int highest = teaches_little(opponent) ? rules.dummy_rank : rules.ranks;
    if (rank >= highest) {
        return;
    }
    const Id<content::Style> style = character.sheet.style;
    set_practice(world, character, style, practice_in(character, style) + 1);
    if (character.sheet.rank > rank) {
        world.emit(character, RankGained{character.handle, style, character.sheet.rank});
    }
}

void practise_skills(const World& world, Character& attacker, Character& defender) {
    if (world.drill) {
        return;
    }
    if (attacker.player && !teaches_little(defender)) {
        raise_skill(world.figures().progress, attacker.player->weapon_skill);
    }
    if (defender.player && !teaches_little(attacker)) {
        raise_skill(world.figures().progress, defender.player->dodging);
    }
}

std::optional<int> unlock_level(const World& world, const Character& player,
                                const content::Style& style) {
    if (style.unlocks.empty() || world.figures().progress.all_styles_open) {
        return 1;
    }
    const auto found = std::ranges::find(style.unlocks, player.player->character_class,
                                         &content::Unlock::character_class);
    return found == style.unlocks.end() ? std::nullopt : std::optional{found->level};
}

bool has_unlocked(const World& world, const Character& player, const content::Style& style) {
    const std::optional<int> level = unlock_level(world, player, style);
    return level && player.level >= *level;
}

std::vector<content::Lesson> lessons_of(const World& world, const Character& player) {
    std::vector<content::Lesson> lessons = world.class_of(player)->abilities;
    const auto& inborn = world.content().race(player.player->race).abilities;
    lessons.insert(lessons.end(), inborn.begin(), inborn.end());
    for (const Id<content::Ability> granted : player.sheet.granted) {
        std::erase_if(lessons,
                      [&](const content::Lesson& lesson) { return lesson.ability == granted; });
        lessons.push_back({granted, 0});
    }
    sort_by(lessons, &content::Lesson::level);
    return lessons;
}

const content::Talent* talent_for(const World& world, const Character& player,
                                  const content::TalentChoice& choice) {
    const auto chosen = std::ranges::find_first_of(player.player->talents, choice.one_of);
    return chosen != player.player->talents.end() && player.level >= choice.level
               ? &world.content().talents[*chosen]
               : nullptr;
}

std::vector<const content::Talent*> talents_of(const World& world, const Character& player) {
    std::vector<const content::Talent*> talents;
    for (const content::TalentChoice& choice : world.class_of(player)->talents) {
        if (const content::Talent* talent = talent_for(world, player, choice)) {
            talents.push_back(talent);
        }
    }
    return talents;
}

bool wants_hints(const World& world, const Character& character) {
    const Character& reader = master_of(world, character);
    return reader.player && reader.player->preferences.hints.value_or(
                                reader.level < world.figures().progress.hints_until_level);
}

const std::vector<content::Tactic>& tactics_of(const World& world, const Character& npc) {
    const content::NpcKind& kind = *world.kind_of(npc);
    return kind.tactics.empty() ? world.content().tiers[kind.tier].tactics : kind.tactics;
}

bool knows(const World& world, const Character& character, Id<content::Ability> ability) {
    if (std::ranges::count(character.sheet.granted, ability) > 0) {
        return true;
    }
    if (!character.is_player()) {
        return std::ranges::any_of(
            tactics_of(world, character),
            [&](const content::Tactic& tactic) { return tactic.use == ability; });
    }
    const auto learned = [&](const content::Lesson& lesson) {
        return lesson.ability == ability && lesson.level <= character.level;
    };
    return std::ranges::any_of(world.class_of(character)->abilities, learned) ||
           std::ranges::any_of(world.content().race(character.player->race).abilities, learned);
}

} // namespace ninefold::world

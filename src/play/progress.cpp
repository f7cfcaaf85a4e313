#include "ninefold/play/progress.hpp"

#include "refusal.hpp"

#include "ninefold/rules/progress.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/trait_sources.hpp"
#include "ninefold/world/vitals.hpp"

#include <cmath>

namespace ninefold::play {

using world::Character;

using world::World;

namespace {

void announce_lessons(World& world, const Character& player) {
    for (const content::Lesson& lesson : lessons_of(world, player)) {
        if (lesson.level == player.level) {
            world.send({.key = "progress.ability"_msg,
                        .actor = player.handle,
                        .values = {.name = world.content().abilities[lesson.ability].name}});
        }
    }
    if (std::ranges::count(world.class_of(player)->talents, player.level,
                           &content::TalentChoice::level) > 0) {
        world.tell(player, "talent.to_choose"_msg);
    }
    for (const content::Style& style : world.content().styles) {
        if (unlock_level(world, player, style) == player.level) {
            world.send({.key = "progress.style"_msg,
                        .actor = player.handle,
                        .values = {.name = style.name}});
        }
    }
}

void gain_level(World& world, Character& player) {
    ++player.level;
    player.player->stat_points += world.figures().progress.stat_points;
    refresh_sheet(world, player);
    if (!player.is_fallen()) {
        refill(world, player);
    }
    world.emit(player, world::LevelGained{player.handle, player.level});
    world.send({.key = "progress.points"_msg,
                .actor = player.handle,
                .values = {.amount = player.player->stat_points}});
    announce_lessons(world, player);
    if (player.level == world.figures().progress.hints_until_level &&
        !player.player->preferences.hints.has_value()) {
        world.tell(player, "progress.hints_end"_msg);
    }
}

/// A stat without what gear and effects lend it. Training stops when this reaches the cap.
int own_stat(const World& world, const Character& player, rules::Stat stat) {
    double total = player.base_stats[stat];
    for_each_source(world, player, false, [&](const world::TraitSource& source) {
        for (const auto& [modifier, amount] : source.traits->modifiers) {
            if (source.kind == world::TraitSource::Kind::Nature &&
                modifier == content::modifier_of(stat)) {
                total += amount.at(source.power);
            }
        }
    });
    return static_cast<int>(std::lround(total));
}

void explain_needs(World& world, const Character& player, const content::Style& style) {
    const content::Needs& needs = style.needs;
    std::vector<std::string_view> kinds;
    kinds.reserve(needs.weapon.size());
    for (const Id<content::WeaponKind> kind : needs.weapon) {
        kinds.emplace_back(world.content().weapon_kinds[kind].name);
    }
    const std::string list = text::listed(kinds, "or");
    const auto mention = [&](const content::Needs& part, MessageKey key) {
        if (!meets(world, player, part)) {
            world.send(
                {.key = key, .actor = player.handle, .values = {.name = style.name, .list = list}});
        }
    };
    mention({.weapon = needs.weapon}, "progress.style_needs_weapon"_msg);
    mention({.two_handed = needs.two_handed}, "progress.style_needs_two_hands"_msg);
    mention({.two_weapons = needs.two_weapons}, "progress.style_needs_two_weapons"_msg);
    mention({.shield = needs.shield}, "progress.style_needs_shield"_msg);
    mention({.hidden = needs.hidden}, "progress.style_needs_hiding"_msg);
}

} // namespace

void gain_experience(World& world, Character& player, std::int64_t experience) {
    const rules::ProgressRules& rules = world.figures().progress;
    if (player.level >= rules.max_level) {
        return;
    }

    std::int64_t& earned = player.player->experience;
    earned += experience;
    world.emit(player, world::ExperienceGained{player.handle, experience});
    while (player.level < rules.max_level &&
           earned >= rules::experience_to_next_level(rules, player.level)) {
        earned -= rules::experience_to_next_level(rules, player.level);
        gain_level(world, player);
    }
    if (player.level == rules.max_level) {
        earned = 0;
    }
}

void train(World& world, Character& player, rules::Stat stat, std::int64_t points) {
    int& unspent = player.player->stat_points;
    const int cap = world.figures().stats.cap;
    const int before = own_stat(world, player, stat);
    const auto refuse = [&](MessageKey key) {
        world.send(
            {.key = key,
             .actor = player.handle,
             .values = {.name = world.content().words[stat], .amount = unspent, .total = cap}});
    };
    if (points < 1 || points > unspent) {
        refuse(unspent == 0 ? "progress.no_points"_msg : "progress.too_few_points"_msg);
    } else if (before + points > cap) {
        refuse("progress.capped"_msg);
    } else {
        recover(world, player);
        unspent -= static_cast<int>(points);
        player.base_stats[stat] += static_cast<int>(points);
        refresh_sheet(world, player);
        world.emit(player, world::StatTrained{player.handle, stat, before + points});
    }
}

void choose_style(World& world, Character& player, const content::Style& style) {
    const std::optional<int> level = unlock_level(world, player, style);
    if (!has_unlocked(world, player, style)) {
        world.send({.key = level ? "progress.style_level"_msg : "progress.style_closed"_msg,
                    .actor = player.handle,
                    .values = {.name = style.name, .amount = level.value_or(0)}});
    } else if (!meets(world, player, style.needs)) {
        explain_needs(world, player, style);
    } else {
        recover(world, player);
        player.player->style = style.id;
        refresh_sheet(world, player);
        world.emit(player, world::StyleChosen{player.handle, style.id});
    }
}

} // namespace ninefold::play

#include "ninefold/world/sheet.hpp"

#include "ninefold/world/gear.hpp"
#include "ninefold/world/growth.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/trait_sources.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::world {
namespace {

using content::Modifier;
using Source = TraitSource::Kind;

Id<content::Style> style_in_force(const World& world, const Character& character) {
    if (!character.player) {
        return {};
    }
    const content::Style* chosen = world.content().styles.find(character.player->style);
    const bool usable =
        chosen && has_unlocked(world, character, *chosen) && meets(world, character, chosen->needs);
    return usable ? chosen->id : world.content().game.default_style;
}

void add_source(Sheet& sheet, const TraitSource& source, bool dressed) {
    // G6: social attire hides gear's stat bonuses and resistances.
    const bool covered = dressed && source.kind == Source::Gear;
    for (const auto& [modifier, amount] : source.traits->modifiers) {
        if (covered && is_stat(modifier)) {
            continue;
        }
        const double value = amount.at(source.power) * source.stacks;
        sheet.modifiers[modifier] += value;
        if (modifier == Modifier::Armour && source.kind == Source::Effect) {
            sheet.blessed_armour += value;
        }
    }
    if (!covered) {
        const auto& resists = source.traits->resists;
        sheet.resists.insert(sheet.resists.end(), resists.begin(), resists.end());
    }
    sheet.states.add(source.traits->states);
    std::ranges::copy(source.traits->grants, std::back_inserter(sheet.granted));
    for (const auto& [zone, points] : source.traits->zones) {
        sheet.zones[zone] += points * source.stacks;
    }
    for (const content::Trigger& trigger : source.traits->triggers) {
        sheet.cues.add(trigger.on);
        sheet.gear_has_triggers = sheet.gear_has_triggers || source.kind == Source::Gear;
    }
}

void add_class_or_tier(const World& world, Character& character) {
    const rules::WorldRules& figures = world.figures();
    Sheet& sheet = character.sheet;
    double health = 1;
    double sp = 0;
    if (const content::Class* own_class = world.class_of(character)) {
        const int constitution = character.stat(rules::Stat::Constitution);
        health = rules::plus_percent(own_class->health.at(character.level),
                                     figures.stats.health.steps(constitution));
        sp = rules::plus_percent(own_class->sp.at(character.level),
                                 figures.stats.sp.steps(character.stat(own_class->sp_stat)));
        sheet.critical = own_class->critical;
    } else if (const content::NpcKind* kind = world.kind_of(character)) {
        const content::Tier& tier = world.content().tiers[kind->tier];
        const Growth growth = growth_of(world, character);
        health = figures.npcs.health.at(character.level) * tier.health * growth.health;
        sheet.damage_factor = tier.damage * growth.damage;
        sheet.damage = {figures.npcs.damage_low.at(character.level) * sheet.damage_factor,
                        figures.npcs.damage_high.at(character.level) * sheet.damage_factor};
        sheet.mitigation = tier.mitigation;
        sheet.flags = kind->flags;
    }
    health = rules::plus_percent(health, sheet.modifiers[Modifier::Health]);
    sp = rules::plus_percent(sp, sheet.modifiers[Modifier::Sp]);
    sheet.max_health = std::max(1.0, std::round(health));
    sheet.max_sp = std::max(0.0, std::round(sp));
    sheet.max_ep = std::round(figures.recovery.max_ep.at(character.level));
}

} // namespace

std::vector<TraitSource> gear_sources(const World& world, const Character& player) {
    std::vector<TraitSource> sources;
    sources.reserve(count_of<content::Slot>);
    for (const content::Slot slot : values_of<content::Slot>) {
        const Boxed<Item>& item = player.equipment[slot];
        if (!item) {
            continue;
        }
        const content::ItemKind& kind = world.kind_of(*item);
        sources.push_back({Source::Gear, &kind.traits, {kind.level}, 1, slot});
        for (const Id<content::Rune> id : item->runes) {
            if (const content::Rune* rune = world.content().runes.find(id)) {
                sources.push_back({Source::Gear, &rune->traits, {kind.level}});
            }
        }
    }
    for (const Id<content::ItemSet> id : completed_sets(world, player)) {
        const content::ItemSet& set = world.content().sets[id];
        sources.push_back({Source::Gear, &set.traits, {set.level}});
    }
    return sources;
}

void refresh_sheet(const World& world, Character& character) {
    Sheet& sheet = character.sheet;
    sheet = {.style = style_in_force(world, character)};
    sheet.rank = rank_in(world, character, sheet.style);
    for_each_source(world, character, true, [&](const TraitSource& source) {
        add_source(sheet, source, character.dressed);
    });
    for (const rules::Stat stat : values_of<rules::Stat>) {
        const double total =
            character.base_stats[stat] + sheet.modifiers[content::modifier_of(stat)];
        const double cap = world.figures().stats.cap;
        sheet.stats[stat] = rules::nearest_whole(std::max(1.0, std::min(total, cap)));
    }
    if (const content::Style* style = world.content().styles.find(sheet.style)) {
        sheet.upkeep = rules::plus_percent(style->upkeep * character.level /
                                               world.figures().progress.max_level,
                                           sheet.modifiers[Modifier::Upkeep]);
    }
    add_class_or_tier(world, character);

    Vitals& vitals = character.vitals;
    vitals.health = std::min(vitals.health, sheet.max_health);
    vitals.sp = std::min(vitals.sp, sheet.max_sp);
    vitals.ep = std::min(vitals.ep, sheet.max_ep);
}

double resistance(const Character& character, Id<content::DamageType> type) {
    double total = 0;
    for (const auto& [resisted, percent] : character.sheet.resists) {
        total += resisted == type ? percent : 0;
    }
    return std::min(total, 100.0);
}

double weapon_skill(const World& world, const Character& character) {
    return character.player ? character.player->weapon_skill
                            : world.figures().npcs.weapon_skill.at(character.level);
}

double dodging(const World& world, const Character& character) {
    return character.player ? character.player->dodging
                            : world.figures().npcs.dodging.at(character.level);
}

} // namespace ninefold::world

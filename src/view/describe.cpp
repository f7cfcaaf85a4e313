#include "ninefold/view/describe.hpp"

#include "mechanics.hpp"

#include "ninefold/rules/damage.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::view {
namespace {

using content::Power;

template <class Kind>
void introduce(const Writer& writer, const content::Entry<Kind>& entry,
               std::string_view what = {}) {
    writer.out.write(text::capitalised(entry.name), text::Colour::bold);
    writer.out.line(what.empty() ? "" : fmt::format(" ({})", what));
    writer.paragraph(entry.description);
}

void list_procs(const Writer& writer, const content::Traits& traits, Power power,
                std::size_t column = Writer::usual_column) {
    for (const content::Trigger* proc : shown_triggers(traits)) {
        const Phrases phrases = proc_phrases(writer, *proc, power);
        writer.row("Proc", phrases.front(), column);
        for (const std::string& outcome : std::span{phrases}.subspan(1)) {
            writer.row("", outcome, column + 2);
        }
    }
}

void list_traits(const Writer& writer, const content::Traits& traits, Power power) {
    writer.row("Gives", joined(passive_phrases(writer, traits, power)));
    list_procs(writer, traits, power);
}

void list_lessons(const Writer& writer, const std::vector<content::Lesson>& lessons) {
    Phrases names;
    for (const content::Lesson& lesson : lessons) {
        names.push_back(
            fmt::format("{} ({})", writer.content.abilities[lesson.ability].name, lesson.level));
    }
    writer.row("Learns", joined(names));
}

Id<content::Effect> effect_of(const content::Action& action) {
    if (const auto* apply = std::get_if<content::Apply>(&action.what)) {
        return apply->effect;
    }
    const auto* damage = std::get_if<content::Damage>(&action.what);
    return damage && damage->special ? damage->special->effect : Id<content::Effect>{};
}

/// A row for each effect that the deed names, so that its help stands alone.
void list_applied(const Writer& writer, const content::ActionList& action_list, Power power) {
    for (const content::Action& action : action_list.actions) {
        if (const content::Effect* effect = writer.content.effects.find(effect_of(action))) {
            writer.row(text::capitalised(effect->name), effect_phrase(writer, *effect, power));
        }
    }
}

std::string growth_of(const Writer& writer, const rules::Curve& curve) {
    const int top = writer.content.game.figures.progress.max_level;
    if (curve.at(top) == curve.at(1)) {
        return curve.at(1) > 0 ? figure(curve.at(1), 0) : "";
    }
    return writer.phrase(
        "about.growth"_msg,
        {.amount = figure(curve.at(1), 0), .total = figure(curve.at(top), 0), .other = top});
}

std::string learners_of(const Writer& writer, Id<content::Ability> ability) {
    Phrases learners;
    const auto gather = [&](const auto& table) {
        for (const auto& entry : table) {
            const auto found =
                std::ranges::find(entry.abilities, ability, &content::Lesson::ability);
            if (found != entry.abilities.end()) {
                learners.push_back(fmt::format("{} ({})", entry.name, found->level));
            }
        }
    };
    gather(writer.content.classes);
    gather(writer.content.races);
    return joined(learners);
}

std::string unlocks_of(const Writer& writer, const content::Style& style) {
    if (style.unlocks.empty() || writer.content.game.figures.progress.all_styles_open) {
        return writer.phrase("about.everyone"_msg);
    }
    Phrases unlocks;
    for (const content::Unlock& unlock : style.unlocks) {
        unlocks.push_back(fmt::format(
            "{} ({})", writer.content.classes[unlock.character_class].name, unlock.level));
    }
    return joined(unlocks);
}

void list_weapon(const Writer& writer, const content::Weapon& weapon) {
    const content::Catalogue& content = writer.content;
    const content::WeaponKind& kind = content.weapon_kinds[weapon.kind];
    const rules::Band band = rules::weapon_band(
        content.rule_sets[content.game.default_rules].figures.damage, weapon.weapon_class);
    writer.row("Weapon",
               fmt::format("{} {}, class {}", weapon.hands == 2 ? "two-handed" : "one-handed",
                           kind.name, weapon.weapon_class));
    const auto type = weapon.damage_type ? weapon.damage_type : kind.damage_type;
    writer.row("Damage", fmt::format("{} to {} {}", figure(band.low), figure(band.high),
                                     name_in(content.damage_types, type)));
}

void list_set(const Writer& writer, const content::ItemSet& set) {
    const Phrases bonus = passive_phrases(writer, set.traits, {set.level});
    writer.row("Set", writer.phrase(
                          bonus.empty() ? "about.set"_msg : "about.set_bonus"_msg,
                          {.name = set.name, .amount = set.pieces.size(), .list = joined(bonus)}));
    list_procs(writer, set.traits, {set.level});
}

} // namespace

void describe(const Writer& writer, const content::Class& character_class) {
    introduce(writer, character_class, "class");
    writer.row(writer.worded("Health"), growth_of(writer, character_class.health));
    writer.row(writer.worded("Spell points"), growth_of(writer, character_class.sp));
    if (character_class.adrenaline) {
        writer.row(writer.worded("Adrenaline"), writer.phrase("about.adrenaline"_msg));
    }
    for (const Id<content::Resource> id : character_class.resources) {
        const content::Resource& resource = writer.content.resources[id];
        writer.row(text::capitalised(resource.name),
                   writer.phrase("about.resource"_msg,
                                 {.text = resource.description, .amount = resource.most}));
    }
    Phrases categories;
    for (const auto category : character_class.armour) {
        categories.push_back(writer.content.armour_categories[category].name);
    }
    writer.row("Armour", text::listed(categories));
    for (const auto id : character_class.avoidances) {
        const content::Avoidance& avoidance = writer.content.avoidances[id];
        writer.row("Defence", writer.phrase("about.avoidance"_msg,
                                            {.name = avoidance.name,
                                             .text = avoidance.description,
                                             .amount = std::max(1, avoidance.figures.from_level)}));
    }
    const rules::CriticalTuning& tuning = character_class.critical;
    if (tuning.agility_share != 100 || tuning.weapon_ceiling != 100) {
        writer.row("Criticals", writer.phrase("about.critical_tuning"_msg,
                                              {.amount = figure(tuning.agility_share),
                                               .total = figure(tuning.weapon_ceiling)}));
    }
    list_traits(writer, character_class.traits, {});
    list_lessons(writer, character_class.abilities);
    for (const content::TalentChoice& choice : character_class.talents) {
        Phrases names;
        for (const Id<content::Talent> talent : choice.one_of) {
            names.push_back(writer.content.talents[talent].name);
        }
        writer.row("Talent",
                   writer.phrase("about.talent_choice"_msg,
                                 {.amount = choice.level, .list = text::listed(names, "or")}));
    }
}

void describe(const Writer& writer, const content::Race& race) {
    introduce(writer, race, "race");
    list_traits(writer, race.traits, {});
    list_lessons(writer, race.abilities);
}

void describe(const Writer& writer, const content::Style& style, Power power) {
    const rules::ProgressRules& progress = writer.content.game.figures.progress;
    const Power mastered{power.level, progress.ranks};
    introduce(writer, style, fmt::format("style, rank {} of {}", power.rank, progress.ranks));
    writer.row("Open to", unlocks_of(writer, style), style_column);
    writer.row("Needs", needs_phrase(writer, style.needs), style_column);
    for (const auto& [modifier, amount] : style.traits.modifiers) {
        std::string value = modifier_figure(modifier, amount.at(power));
        if (amount.at(mastered) != amount.at(power)) {
            value += fmt::format(" ({} at rank {})", modifier_figure(modifier, amount.at(mastered)),
                                 mastered.rank);
        }
        writer.row(text::capitalised(modifier_name(writer, modifier)), value, style_column);
    }
    const content::Traits rest{.resists = style.traits.resists, .states = style.traits.states};
    writer.row("Gives", joined(passive_phrases(writer, rest, power)), style_column);
    list_procs(writer, style.traits, power, style_column);
    const double upkeep = style.upkeep * power.level / progress.max_level;
    writer.row("Upkeep",
               writer.phrase(upkeep > 0 ? "about.upkeep"_msg : "about.no_upkeep"_msg,
                             {.amount = figure(upkeep, 4), .other = power.level}),
               style_column);
    if (style.trained_by_casting) {
        writer.row("Practice", writer.phrase("about.trained_by_casting"_msg), style_column);
    }
}

void describe(const Writer& writer, const content::Ability& ability, Power power) {
    static constexpr EnumMap<content::Targeting, MessageKey> targets{
        {"about.at_enemy"_msg, "about.at_enemies"_msg, "about.at_ally"_msg, "about.at_allies"_msg,
         "about.at_self"_msg}};
    introduce(writer, ability,
              fmt::format("{}, with figures for level {}", name_of(ability.kind), power.level));
    writer.row("Learned by", learners_of(writer, ability.id));
    writer.row("Target", writer.phrase(targets[ability.target]));
    writer.row("Needs", needs_phrase(writer, ability.needs));
    writer.row("Cost", cost_phrase(writer, ability.cost, power));
    if (ability.cooldown > Duration{}) {
        writer.row("Cooldown", clock_time(ability.cooldown));
    }
    writer.row("Does", actions_phrase(writer, ability.action_list.actions, power));
    if (ability.shot) {
        writer.row("Stopped by", writer.phrase("about.shot"_msg));
    }
    list_applied(writer, ability.action_list, power);
}

void describe(const Writer& writer, const content::Effect& effect, Power power) {
    static constexpr EnumMap<content::Stacking, MessageKey> stackings{
        {"about.refreshes"_msg, "about.stacks"_msg, "about.ignores"_msg}};
    introduce(writer, effect, effect.harmful ? "harmful effect" : "effect");
    writer.row("Does", effect_phrase(writer, effect, power));
    writer.row("Lasts", effect.duration ? clock_time(*effect.duration)
                                        : writer.phrase("about.until_removed"_msg));
    writer.row("Given again",
               writer.phrase(stackings[effect.stacking], {.amount = effect.max_stacks}));
    if (!effect.group.empty()) {
        writer.row("Replaces", writer.phrase("about.group"_msg, {.name = effect.group}));
    }
    writer.row("Followed by", name_in(writer.content.effects, effect.then));
}

void describe(const Writer& writer, const content::ItemKind& item) {
    const Power power{item.level};
    introduce(writer, item, fmt::format("level {}", item.level));
    if (item.weapon) {
        list_weapon(writer, *item.weapon);
    } else if (item.slot) {
        writer.row("Worn on", text::spaced(name_of(*item.slot)));
    }
    writer.row("Category", name_in(writer.content.armour_categories, item.category));
    if (item.rating > 0) {
        writer.row("Armour", figure(item.rating));
    }
    list_traits(writer, item.traits, power);
    if (item.use) {
        writer.row(label_of(item.use->command), use_phrase(writer, item));
        list_applied(writer, item.use->action_list, power);
    }
    const std::initializer_list<std::pair<bool, MessageKey>> qualities{
        {item.light, "about.light"_msg},
        {item.boat, "about.boat"_msg},
        {item.portal != nullptr, "about.portal"_msg},
        {item.no_drop, "about.no_drop"_msg},
        {item.no_trade, "about.no_trade"_msg}};
    for (const auto& [has, key] : qualities) {
        writer.row("Note", has ? writer.phrase(key) : "");
    }
    if (const content::ItemSet* set = writer.content.sets.find(item.set)) {
        list_set(writer, *set);
    }
    writer.row("Value", writer.phrase("look.coins"_msg, {.amount = item.value}));
}

void describe(const Writer& writer, const content::Talent& talent, Power power) {
    introduce(writer, talent, "talent");
    list_traits(writer, talent.traits, power);
}

void describe(const Writer& writer, const content::Rune& rune, Power power) {
    introduce(writer, rune, fmt::format("rune, in an item of level {}", power.level));
    list_traits(writer, rune.traits, power);
    writer.row("Fits", text::spaced(text::listed(names_in(rune.slots), "or")));
}

void describe(const Writer& writer, const content::HelpTopic& topic) {
    introduce(writer, topic);
}

} // namespace ninefold::view

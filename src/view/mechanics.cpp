#include "mechanics.hpp"

#include "ninefold/rules/damage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ninefold::view {
namespace {

using content::Modifier;
using content::Power;

struct ModifierWords {
    std::string_view name;
    std::string_view unit;
};

ModifierWords words_for(Modifier modifier) {
    switch (modifier) {
    case Modifier::Health: return {"health", "%"};
    case Modifier::Sp: return {"SP", "%"};
    case Modifier::Hit: return {"hit chance"};
    case Modifier::Critical: return {"critical chance"};
    case Modifier::Block: return {"block chance"};
    case Modifier::Avoid: return {"avoid chance"};
    case Modifier::OffHand: return {"off-hand chance"};
    case Modifier::PrimaryHit: return {"primary hit"};
    case Modifier::FlatDamage: return {"swing damage"};
    case Modifier::WeaponDamage: return {"weapon damage", "%"};
    case Modifier::AbilityDamage: return {"ability damage", "%"};
    case Modifier::Healing: return {"healing", "%"};
    case Modifier::DamageTaken: return {"damage taken", "%"};
    case Modifier::Aura: return {"damage stopped", "%"};
    case Modifier::Sunder: return {"armour lost", "%"};
    case Modifier::Upkeep: return {"style upkeep", "%"};
    case Modifier::Picking: return {"chance to pick a lock"};
    case Modifier::EpRecovery: return {"EP recovery", "%"};
    default: return {name_of(modifier)};
    }
}

MessageKey meaning_of(content::State state) {
    using content::State;
    switch (state) {
    case State::Stunned:
    case State::KnockedDown:
    case State::Petrified: return "about.helpless"_msg;
    case State::Steadied: return "about.steadied"_msg;
    case State::Blinded: return "about.blinded"_msg;
    case State::Silenced: return "about.silenced"_msg;
    case State::Lamed: return "about.lamed"_msg;
    case State::Rooted: return "about.rooted"_msg;
    case State::Afraid: return "about.afraid"_msg;
    case State::ArmWounded: return "about.arm_wounded"_msg;
    case State::Hidden: return "about.hidden"_msg;
    case State::Sneaking: return "about.sneaking"_msg;
    case State::SeesInDark: return "about.sees_in_dark"_msg;
    case State::Floating: return "about.floating"_msg;
    case State::RarelyMisses: break;
    }
    return "about.rarely_misses"_msg;
}

std::string vital_name(const Writer& writer, content::Vital vital) {
    static constexpr EnumMap<content::Vital, std::string_view> names{
        {"health", "SP", "EP", "adrenaline"}};
    return writer.worded(names[vital]);
}

/// Visits one action.
struct ActionWords {
    const Writer& writer;
    Power power;

    [[nodiscard]] std::string amount(const content::Amount& figures) const {
        return figure(figures.at(power));
    }

    [[nodiscard]] std::string with_stat(std::string words, std::optional<rules::Stat> stat) const {
        return stat ? writer.phrase("about.with_stat"_msg,
                                    {.name = writer.content.words[*stat], .text = words})
                    : std::move(words);
    }

    [[nodiscard]] std::string special(const content::SpecialCritical& critical) const {
        const auto effect = name_in(writer.content.effects, critical.effect);
        return writer.phrase(effect.empty() ? "about.special"_msg : "about.special_effect"_msg,
                             {.name = effect,
                              .amount = amount(critical.chance),
                              .total = figure(critical.multiplier, 2)});
    }

    std::string operator()(const content::Damage& damage) const {
        Phrases parts{
            with_stat(writer.phrase(damage.up_to ? "about.damage_range"_msg : "about.damage"_msg,
                                    {.name = name_in(writer.content.damage_types, damage.type),
                                     .amount = amount(damage.amount),
                                     .total = amount(damage.up_to.value_or(damage.amount))}),
                      damage.stat)};
        if (damage.drain > 0) {
            parts.push_back(writer.phrase("about.drain"_msg, {.amount = figure(damage.drain)}));
        }
        if (damage.spares) {
            parts.push_back(writer.phrase("about.spares"_msg));
        }
        if (damage.special) {
            parts.push_back(special(*damage.special));
        }
        return joined(parts);
    }

    std::string operator()(const content::Heal& heal) const {
        return with_stat(writer.phrase("about.heal"_msg, {.amount = amount(heal.amount)}),
                         heal.stat);
    }

    std::string operator()(const content::Restore& restore) const {
        const double change = restore.amount.at(power);
        return writer.phrase(change < 0 ? "about.take"_msg : "about.restore"_msg,
                             {.name = restore.resource
                                          ? writer.content.resources[restore.resource].name
                                          : vital_name(writer, restore.vital),
                              .amount = figure(std::abs(change))});
    }

    std::string operator()(const content::Apply& apply) const {
        const content::Effect& effect = writer.content.effects[apply.effect];
        const auto lasts = apply.duration ? apply.duration : effect.duration;
        return writer.phrase(
            lasts ? "about.apply_for"_msg : "about.apply"_msg,
            {.name = effect.name, .other = clock_time(lasts.value_or(Duration{}))});
    }

    std::string operator()(const content::Cure& cure) const {
        Phrases names;
        for (const auto effect : cure.effects) {
            names.push_back(writer.content.effects[effect].name);
        }
        return writer.phrase("about.cure"_msg, {.list = text::listed(names)});
    }

    std::string operator()(const content::ExtraSwing& swing) const {
        return writer.phrase(
            swing.bonus.is_zero() ? "about.swing"_msg : "about.swing_bonus"_msg,
            {.amount = swing.count, .other = signed_figure(swing.bonus.at(power))});
    }

    std::string operator()(const content::Flurry& flurry) const {
        if (flurry.up_to) {
            return writer.phrase("about.flurry_range"_msg,
                                 {.amount = flurry.of,
                                  .total = *flurry.up_to,
                                  .other = rules::ranged_flurry(flurry.of, *flurry.up_to, true)});
        }
        return writer.phrase("about.flurry"_msg, {.amount = rules::fixed_flurry(flurry.of, false),
                                                  .other = rules::fixed_flurry(flurry.of, true)});
    }

    std::string operator()(const content::Refund& refund) const {
        const double share = refund.percent.at(power);
        if (share > 0) {
            return writer.phrase("about.refund_share"_msg, {.amount = figure(share)});
        }
        return writer.phrase("about.refund"_msg,
                             {.amount = amount(refund.amount), .total = figure(refund.most)});
    }

    std::string operator()(const content::Summon& summon) const {
        return writer.phrase("about.summon"_msg, {.name = writer.content.npcs[summon.npc].name,
                                                  .other = clock_time(summon.duration)});
    }

    std::string operator()(content::Riposte /*action*/) const {
        return writer.phrase("about.riposte"_msg);
    }
    std::string operator()(content::Taunt /*action*/) const {
        return writer.phrase("about.taunt"_msg);
    }
    std::string operator()(content::Stagger /*action*/) const {
        return writer.phrase("about.stagger"_msg);
    }
    std::string operator()(content::Tame /*action*/) const {
        return writer.phrase("about.tame"_msg);
    }

    std::string operator()(const content::If& branch) const {
        const std::string then = actions_phrase(writer, branch.then, power);
        const std::string otherwise = actions_phrase(writer, branch.otherwise, power);
        if (then.empty() || otherwise.empty()) {
            return then == otherwise
                       ? ""
                       : writer.phrase("about.at_times"_msg, {.text = then + otherwise});
        }
        return writer.phrase("about.either"_msg, {.text = then, .other = otherwise});
    }

    /// What an action does to the world is for the description to tell, or to keep secret.
    std::string operator()(const auto& /*action*/) const { return {}; }
};

/// Players are told what happens in a fight. The rest is for them to find.
constexpr auto shown_cues = std::to_array<std::pair<content::Cue, MessageKey>>(
    {{content::Cue::Hit, "about.on_hit"_msg},
     {content::Cue::Critical, "about.on_critical"_msg},
     {content::Cue::Block, "about.on_block"_msg},
     {content::Cue::Avoid, "about.on_avoid"_msg},
     {content::Cue::Missed, "about.on_missed"_msg},
     {content::Cue::Struck, "about.on_struck"_msg},
     {content::Cue::Cast, "about.on_cast"_msg},
     {content::Cue::Kill, "about.on_kill"_msg}});

std::string scale_phrase(const Writer& writer, const content::Action& action, std::string words) {
    const auto scale_of = [](const auto& what) -> content::Scale {
        if constexpr (requires { what.scale; }) {
            return what.scale;
        }
        return {};
    };
    const content::Scale scale = std::visit(scale_of, action.what);
    if (scale.per_stack) {
        words = writer.phrase(
            "about.per_stack"_msg,
            {.name = name_in(writer.content.effects, scale.per_stack), .text = words});
    }
    if (scale.per_point) {
        words = writer.phrase(
            "about.per_point"_msg,
            {.name = name_in(writer.content.resources, scale.per_point), .text = words});
    }
    return words;
}

std::string occasion_of(const Writer& writer, EnumSet<content::Cue> triggers) {
    Phrases phrases;
    for (const auto& [cue, key] : shown_cues) {
        if (triggers.has(cue)) {
            phrases.push_back(writer.phrase(key));
        }
    }
    return text::listed(phrases, "or");
}

Phrases limits_of(const Writer& writer, const content::Trigger& proc, Power power) {
    Phrases limits;
    if (proc.chance.at(power) < 100) {
        limits.push_back(percent(proc.chance.at(power)));
    }
    Duration longest{};
    for (const auto cooldown : proc.cooldowns) {
        longest = std::max(longest, writer.content.cooldowns[cooldown].duration);
    }
    if (longest > Duration{}) {
        limits.push_back(writer.phrase("about.at_most"_msg, {.other = clock_time(longest)}));
    }
    if (proc.from_level > 1) {
        limits.push_back(writer.phrase("about.from_level"_msg, {.amount = proc.from_level}));
    }
    if (proc.all_foes) {
        limits.push_back(writer.phrase("about.all_foes"_msg));
    }
    return limits;
}

} // namespace

std::string modifier_name(const Writer& writer, Modifier modifier) {
    return writer.worded(words_for(modifier).name);
}

std::string modifier_figure(Modifier modifier, double value) {
    return signed_figure(value).append(words_for(modifier).unit);
}

Phrases passive_phrases(const Writer& writer, const content::Traits& traits, Power power,
                        int stacks) {
    Phrases phrases;
    for (const auto& [modifier, amount] : traits.modifiers) {
        if (const double value = amount.at(power) * stacks; value != 0) {
            phrases.push_back(fmt::format("{} {}", modifier_figure(modifier, value),
                                          modifier_name(writer, modifier)));
        }
    }
    for (const auto& [type, stopped] : traits.resists) {
        phrases.push_back(writer.phrase(
            stopped < 0 ? "about.weak"_msg : "about.resists"_msg,
            {.name = writer.content.damage_types[type].name, .amount = figure(std::abs(stopped))}));
    }
    for (const content::State state : values_of<content::State>) {
        if (traits.states.has(state)) {
            phrases.push_back(writer.phrase(meaning_of(state)));
        }
    }
    for (const Id<content::Ability> ability : traits.grants) {
        phrases.push_back(
            writer.phrase("about.grants"_msg, {.name = writer.content.abilities[ability].name}));
    }
    for (const auto& [zone, points] : traits.zones) {
        phrases.push_back(
            writer.phrase(points < 0 ? "tactics.soft_zone"_msg : "tactics.hard_zone"_msg,
                          {.zone = name_of(zone)}));
    }
    return phrases;
}

std::string actions_phrase(const Writer& writer, const content::Actions& actions, Power power) {
    Phrases phrases;
    for (const content::Action& action : actions) {
        std::string words =
            scale_phrase(writer, action, std::visit(ActionWords{writer, power}, action.what));
        if (words.empty()) {
            continue;
        }
        if (action.on == content::Recipient::Self) {
            words = writer.phrase("about.on_self"_msg, {.text = words});
        }
        if (const double chance = action.chance.at(power); chance < 100) {
            words = writer.phrase("about.sometimes"_msg, {.text = words, .amount = figure(chance)});
        }
        phrases.push_back(std::move(words));
    }
    return joined(phrases, "; ");
}

std::string use_phrase(const Writer& writer, const content::ItemKind& item) {
    const content::Ability* ability = writer.content.abilities.find(item.use->ability);
    const std::string does = actions_phrase(
        writer, (ability ? ability->action_list : item.use->action_list).actions, {item.level});
    return ability ? fmt::format("{}: {}", ability->name, does) : does;
}

std::vector<const content::Trigger*> shown_triggers(const content::Traits& traits) {
    std::vector<const content::Trigger*> shown;
    for (const content::Trigger& trigger : traits.triggers) {
        if (std::ranges::any_of(shown_cues,
                                [&](const auto& row) { return trigger.on.has(row.first); })) {
            shown.push_back(&trigger);
        }
    }
    return shown;
}

Phrases proc_phrases(const Writer& writer, const content::Trigger& proc, Power power) {
    const Phrases limits = limits_of(writer, proc, power);
    Phrases phrases{
        writer.phrase(proc.one_of.size() > 1 ? "about.proc_one_of"_msg : "about.proc"_msg,
                      {.text = occasion_of(writer, proc.on),
                       .other = limits.empty() ? "" : fmt::format(" ({})", joined(limits))})};
    for (const content::ActionList& action_list : proc.one_of) {
        phrases.push_back(actions_phrase(writer, action_list.actions, power));
    }
    return phrases;
}

std::string stacks_mark(const Writer& writer, int stacks) {
    if (stacks == 1) {
        return {};
    }
    return writer.is_spoken() ? " " + writer.phrase("spoken.stacks"_msg, {.amount = stacks})
                              : fmt::format(" x{}", stacks);
}

std::string effect_phrase(const Writer& writer, const content::Effect& effect, Power power,
                          int stacks) {
    Phrases phrases = passive_phrases(writer, effect.traits, power, stacks);
    if (effect.tick) {
        const bool heals = effect.tick->damage.is_zero();
        const content::Amount& amount = heals ? effect.tick->heal : effect.tick->damage;
        phrases.push_back(writer.phrase(heals ? "about.tick_heal"_msg : "about.tick_harm"_msg,
                                        {.amount = figure(amount.at(power) * stacks)}));
    }
    if (const auto& ward = effect.ward) {
        phrases.push_back(
            writer.phrase(ward->pool.is_zero() ? "about.ward"_msg : "about.ward_pool"_msg,
                          {.amount = figure(ward->stops.at(power)),
                           .total = figure(ward->pool.at(power), 0),
                           .other = figure(ward->chance.at(power))}));
    }
    for (const content::Trigger* proc : shown_triggers(effect.traits)) {
        const Phrases parts = proc_phrases(writer, *proc, power);
        phrases.push_back(parts.front() + ' ' + joined({parts.begin() + 1, parts.end()}, " / "));
    }
    return joined(phrases);
}

std::string needs_phrase(const Writer& writer, const content::Needs& needs) {
    Phrases phrases;
    Phrases kinds;
    for (const auto kind : needs.weapon) {
        kinds.push_back(writer.content.weapon_kinds[kind].name);
    }
    if (!kinds.empty() || needs.two_handed) {
        phrases.push_back(writer.phrase(
            needs.two_handed ? "about.needs_two_handed"_msg : "about.needs_weapon"_msg,
            {.list = kinds.empty() ? "weapon" : text::listed(kinds, "or")}));
    }
    const std::initializer_list<std::pair<bool, MessageKey>> others{
        {needs.two_weapons, "about.needs_two_weapons"_msg},
        {needs.shield, "about.needs_shield"_msg},
        {needs.hidden, "about.needs_hidden"_msg}};
    for (const auto& [needed, key] : others) {
        if (needed) {
            phrases.push_back(writer.phrase(key));
        }
    }
    return text::listed(phrases);
}

std::string cost_phrase(const Writer& writer, const content::Cost& cost, Power power) {
    using content::Vital;
    Phrases parts;
    for (const auto& [amount, vital] : {std::pair{&cost.sp, Vital::Sp},
                                        {&cost.ep, Vital::Ep},
                                        {&cost.adrenaline, Vital::Adrenaline}}) {
        if (!amount->is_zero()) {
            parts.push_back(
                fmt::format("{} {}", figure(amount->at(power), 0), vital_name(writer, vital)));
        }
    }
    for (const auto& [resource, amount] : cost.resources) {
        parts.push_back(fmt::format("{} {}", figure(amount.at(power), 0),
                                    name_in(writer.content.resources, resource)));
    }
    return joined(parts);
}

} // namespace ninefold::view

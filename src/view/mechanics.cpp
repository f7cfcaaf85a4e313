#include "mechanics.hpp"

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

std::string vital_name(const Writer& writer, content::Vital vital) {
    static constexpr EnumMap<content::Vital, std::string_view> names{
        {"health", "SP", "EP", "adrenaline"}};
    return writer.worded(names[vital]);
}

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
        phrases.push_back(parts.front() + ' ' + joined(std::span(parts).subspan(1), " / "));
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

// Lists of actions, in words.

#include "mechanics.hpp"

#include "ninefold/rules/damage.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::view {
namespace {

/// Visits one action.
struct ActionWords {
    const Writer& writer;
    content::Power power;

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

} // namespace

std::string actions_phrase(const Writer& writer, const content::Actions& actions,
                           content::Power power) {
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

} // namespace ninefold::view

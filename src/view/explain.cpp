#include "ninefold/view/explain.hpp"

#include "wording.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ninefold::view {
namespace {

using text::Colour;
using world::Strike;
using world::Swing;
using world::SwingResult;

/// One line of the sum: what it is, what it did, and the figure so far where that was recorded.
void step(const Page& page, std::string_view label, std::string_view detail,
          std::string_view so_far = {}) {
    page.out.write("  ").write(label, Colour::cyan).tab_to(20, ": ").write(detail);
    if (!so_far.empty()) {
        page.out.tab_to(72 - so_far.size(), detail.empty() ? ": " : ", making ")
            .write(so_far, Colour::bold);
    }
    page.out.end_line(20);
}

void add_step(const Page& page, std::string_view label, double points) {
    if (points != 0) {
        step(page, label, signed_figure(points));
    }
}

void percent_step(const Page& page, std::string_view label, double more) {
    if (more != 0) {
        step(page, label, signed_figure(more) + "%");
    }
}

void factor_step(const Page& page, std::string_view label, double factor) {
    if (factor != 1) {
        step(page, label, "x " + figure(factor, 2));
    }
}

void layer_step(const Page& page, std::string_view label, world::Layer layer,
                std::string_view why = {}) {
    if (layer.percent != 0) {
        step(page, label,
             fmt::format("{}%{}{}", signed_figure(-layer.percent), why.empty() ? "" : ", ", why),
             figure(layer.left));
    }
}

void chance_step(const Page& page, std::string_view label, double chance, bool happened) {
    if (chance > 0 || happened) {
        step(page, label,
             page.phrase(happened ? "explain.happened"_msg : "explain.did_not"_msg,
                         {.amount = figure(chance)}));
    }
}

std::string aim_label(const Swing& swing) {
    return swing.aim ? fmt::format("{} {}", swing.aimed ? "Aimed" : "Swung", name_of(*swing.aim))
                     : "Aim";
}

void explain_contest(const Page& page, const rules::SkillContest& contest, double base) {
    step(page, "Weapon skill", figure(contest.weapon_skill));
    add_step(page, page.worded("Agility lead"), contest.agility_lead);
    add_step(page, page.worded("Speed lead"), contest.speed_lead);
    add_step(page, page.worded("Luck lead"), contest.luck_lead);
    if (contest.mitigation != 0) {
        step(page, "Foe's armour", percent(contest.mitigation));
    }
    step(page, "Foe's dodging", figure(contest.dodging));
    step(page, "Base chance", page.phrase("explain.by_skill"_msg), percent(base));
}

void explain_hit(const Page& page, const Swing& swing) {
    const world::HitFigures& hit = swing.hit;
    page.heading("To hit");
    chance_step(page, "Outright miss", hit.flat_miss_chance, hit.flat_missed);
    if (hit.flat_missed) {
        return;
    }
    if (hit.contest) {
        explain_contest(page, *hit.contest, hit.base);
    } else {
        step(page, "Base chance",
             page.phrase("explain.levels"_msg,
                         {.amount = swing.attacker_level, .total = swing.defender_level}),
             percent(hit.base));
    }
    for (const world::EffectPoints& moved : hit.effects) {
        add_step(page, text::capitalised(name_in(page.content.effects, moved.effect)),
                 moved.points);
    }
    add_step(page, "Other bonuses", hit.other_points);
    add_step(page, aim_label(swing), hit.aim_points);
    if (hit.blinded) {
        step(page, "Blinded", page.phrase("explain.blinded"_msg));
    }
    // Rounded down, so that a roll that only just succeeded never reads as equal to its chance.
    step(page, "Hit roll",
         page.phrase(
             swing.result == SwingResult::Missed ? "explain.roll_failed"_msg
                                                 : "explain.roll_passed"_msg,
             {.amount = figure(std::floor(hit.roll * 10) / 10), .total = figure(hit.chance)}),
         percent(hit.chance));
    if (swing.result == SwingResult::Guarded) {
        const auto zone = swing.aim ? name_of(rules::zone_struck(*swing.aim)) : "";
        step(page, "Guard", page.phrase("explain.guarded"_msg, {.zone = zone}));
    } else if (swing.result != SwingResult::Missed) {
        chance_step(page, "Shield block", swing.defence.block_chance,
                    swing.result == SwingResult::Blocked ||
                        swing.defence.cover == world::DefenceFigures::Cover::ShieldBlock);
    }
}

void explain_roll(const Page& page, const rules::DamageRoll& roll) {
    page.heading("Damage");
    step(page, "Roll",
         page.phrase("explain.band"_msg,
                     {.amount = figure(roll.band.low), .total = figure(roll.band.high)}),
         figure(roll.even));
    if (roll.after_level > roll.even) {
        step(page, "Level", page.phrase("explain.pull"_msg), figure(roll.after_level));
    }
    if (roll.after_luck > std::max(roll.even, roll.after_level)) {
        step(page, page.worded("Luck"), page.phrase("explain.pull"_msg), figure(roll.after_luck));
    }
}

void explain_bonuses(const Page& page, const Swing& swing) {
    const rules::BlowBonuses& bonuses = swing.bonuses;
    const auto before = page.out.size();
    percent_step(page, "Bow", bonuses.bow_percent);
    add_step(page, page.worded("Strength"), bonuses.strength);
    add_step(page, "Style", bonuses.style);
    add_step(page, "Sharpened edge", bonuses.edge);
    add_step(page, aim_label(swing), bonuses.aim);
    add_step(page, "Other bonuses", bonuses.other_flat);
    if (figure(bonuses.condition_percent) != "100") {
        percent_step(page, "Weapon condition", bonuses.condition_percent - 100);
    }
    percent_step(page, "Damage modifiers", bonuses.bonus_percent);
    factor_step(page, "Charge", bonuses.charge_factor);
    percent_step(page, "Two-handed", bonuses.two_handed_percent);
    percent_step(page, "Off hand", bonuses.hand_share_percent - 100);
    if (page.out.size() > before) {
        step(page, "With bonuses", "", figure(swing.finished));
    }
}

void explain_critical(const Page& page, const world::CriticalFigures& critical, double blow) {
    if (!critical.happened) {
        chance_step(page, "Critical", critical.chance, false);
        return;
    }
    const MessageKey share =
        critical.share == 100 ? "explain.critical"_msg : "explain.critical_share"_msg;
    const bool kept_roll = blow > rules::percent_of(critical.ceiling, critical.share);
    step(page, "Critical",
         page.phrase(kept_roll ? "explain.critical_roll"_msg : share,
                     {.amount = figure(critical.chance),
                      .total = figure(critical.ceiling),
                      .other = figure(critical.share)}),
         figure(blow));
}

void explain_armour(const Page& page, const world::DefenceFigures& defence) {
    using Cover = world::DefenceFigures::Cover;
    if (defence.cover != Cover::Armour) {
        layer_step(page, defence.cover == Cover::ShieldBlock ? "Shield block" : "Shield cover",
                   defence.armour, page.phrase("explain.shield"_msg));
        return;
    }
    Phrases why;
    if (const rules::ArmourPoints points = defence.armour_points; points.armour_class() > 0) {
        why.push_back(page.phrase("explain.armour"_msg,
                                  {.amount = figure(points.worn), .total = figure(points.flat)}));
    } else {
        why.push_back(page.phrase("explain.tier"_msg));
    }
    if (defence.zone_points != 0) {
        why.push_back(
            page.phrase("explain.zone"_msg, {.amount = signed_figure(defence.zone_points)}));
    }
    if (defence.sundered > 0) {
        why.push_back(page.phrase("explain.sundered"_msg, {.amount = figure(defence.sundered)}));
    }
    layer_step(page, "Armour", defence.armour, joined(why));
}

template <class Blow>
void explain_defences(const Page& page, const Blow& blow) {
    const world::DefenceFigures& defence = blow.defence;
    page.heading("Defences");
    const auto before = page.out.size();
    layer_step(page, "Level gap", defence.level_gap,
               page.phrase("explain.levels"_msg,
                           {.amount = blow.attacker_level, .total = blow.defender_level}));
    layer_step(page, "Damage taken", defence.damage_taken, page.phrase("explain.stance"_msg));
    layer_step(page, "Resistance", defence.resistance,
               name_in(page.content.damage_types, blow.type));
    const auto avoidance = text::capitalised(name_in(page.content.avoidances, defence.avoidance));
    if (defence.avoided.percent != 0) {
        layer_step(page, avoidance, defence.avoided,
                   page.phrase("explain.chance"_msg, {.amount = figure(defence.avoid_chance)}));
    } else {
        chance_step(page, avoidance, defence.avoid_chance, false);
    }
    layer_step(page, "Ward", defence.warded, name_in(page.content.effects, defence.ward));
    layer_step(page, "Aura", defence.aura);
    explain_armour(page, defence);
    if (page.out.size() == before) {
        step(page, "None", page.phrase("explain.no_defence"_msg));
    }
    page.say("explain.dealt"_msg, {.amount = blow.damage});
}

std::string_view swing_name(world::SwingKind kind) {
    using world::SwingKind;
    switch (kind) {
    case SwingKind::OffHand: return "off-hand swing";
    case SwingKind::Charged: return "charged swing";
    case SwingKind::Flurry: return "flurry swing";
    case SwingKind::Extra: return "extra swing";
    case SwingKind::FollowUp: return "follow-up swing";
    case SwingKind::Riposte: return "riposte";
    case SwingKind::Counter: return "counter-swing";
    default: return "swing";
    }
}

void explain_blow(const Page& page, text::Values values, const Swing& swing) {
    values.name = swing_name(swing.kind);
    values.item = name_in(page.content.items, swing.weapon);
    values.amount = swing.ep;
    page.write(values.item.text.empty() ? "explain.swing"_msg : "explain.swing_with"_msg, values);
    if (values.actor.is_reader && swing.ep > 0) {
        page.out.write(" ");
        page.write("explain.cost"_msg, values);
    }
    page.out.end_line();
    explain_hit(page, swing);
    if (swing.result != SwingResult::Hit) {
        page.say(swing.result == SwingResult::Missed ? "explain.missed"_msg
                                                     : "explain.stopped"_msg);
        return;
    }
    explain_roll(page, swing.roll);
    explain_bonuses(page, swing);
    explain_critical(page, swing.critical, swing.blow);
    explain_defences(page, swing);
}

void explain_blow(const Page& page, text::Values values, const Strike& strike) {
    values.name = name_in(page.content.abilities, strike.ability);
    page.say(values.name.text.empty() ? "explain.proc"_msg : "explain.ability"_msg, values);
    explain_roll(page, strike.roll);
    if (strike.critical.happened) {
        step(page, "Critical",
             page.phrase("explain.critical_top"_msg, {.amount = figure(strike.critical.chance)}),
             figure(strike.roll.band.high));
    } else {
        chance_step(page, "Critical", strike.critical.chance, false);
    }
    const auto before = page.out.size();
    percent_step(page, "Stats and effects", strike.bonus_percent);
    factor_step(page, "Attacker's tier", strike.tier_factor);
    factor_step(page, "Special critical", strike.special_factor);
    if (page.out.size() > before) {
        step(page, "With bonuses", "", figure(strike.blow));
    }
    explain_defences(page, strike);
}

} // namespace

void explain(const Page& page, const Screen& screen, Explained which) {
    static constexpr EnumMap<Explained, std::unique_ptr<RememberedBlow> Screen::*> places{
        {&Screen::last_swing, &Screen::last_strike, &Screen::last_taken}};
    static constexpr EnumMap<Explained, MessageKey> excuses{
        {"explain.no_swing"_msg, "explain.no_ability"_msg, "explain.none_taken"_msg}};
    const std::unique_ptr<RememberedBlow>& kept = screen.*places[which];
    if (!kept) {
        page.say(excuses[which]);
        return;
    }
    std::visit(
        [&](const auto& blow) {
            const auto reader = page.reader.handle;
            explain_blow(page,
                         {.actor = {.name = kept->attacker, .is_reader = blow.attacker == reader},
                          .target = {.name = kept->defender, .is_reader = blow.defender == reader}},
                         blow);
        },
        kept->blow);
    if (which == Explained::Swing && (screen.last_taken || screen.last_strike)) {
        page.say("explain.others"_msg);
    }
}

} // namespace ninefold::view

#include "ninefold/view/fight_status.hpp"

#include "armour_zones.hpp"
#include "warnings.hpp"
#include "wording.hpp"

#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/threats.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/light.hpp"

#include <cmath>

namespace ninefold::view {
namespace {

using text::Colour;
using world::Character;

void write_condition(const Page& page, const Character& character) {
    const Gauge health = gauges_of(page.world, character).health;
    page.write(condition_of(health), {}, colour_of(health));
}

/// "SP ", as the game calls it.
std::string gauge_label(const Page& page, std::string_view usual) {
    return page.content.words.is_usual() ? std::string(usual)
                                         : text::capitalised(page.worded(usual));
}

void write_reserves(const Page& page, const Gauges& gauges) {
    if (gauges.sp.most > 0) {
        page.out.divide("  ").write(gauge_label(page, "SP ")).write(gauges.sp.spelled());
    }
    const bool tired = colour_of(gauges.ep) == Colour::red;
    page.out.divide("  ")
        .write(gauge_label(page, "EP "))
        .write(gauges.ep.spelled(), tired ? Colour::red : Colour::plain);
    if (gauges.adrenaline > 0) {
        page.out.divide("  ")
            .write(gauge_label(page, "Adrenaline "))
            .write(std::to_string(gauges.adrenaline));
    }
    for (const auto& [kind, gauge] : gauges.resources) {
        page.out.divide("  ")
            .write(text::capitalised(kind->name))
            .write(" ")
            .write(gauge.spelled());
    }
}

void add_manoeuvres(const Page& page, const Character& fighter, Phrases& doing) {
    const world::Stance& stance = fighter.stance;
    if (const auto zones = combat::guarded_zones(page.world, fighter); !zones.empty()) {
        doing.push_back(
            page.phrase("tactics.guarding"_msg, {.list = text::listed(names_in(zones))}));
    }
    if (stance.charge) {
        const auto zone = name_of(rules::zone_struck(stance.charge->aim));
        doing.push_back(page.phrase("tactics.charging"_msg, {.zone = zone}));
    } else if (stance.aim) {
        doing.push_back(page.phrase("tactics.aiming"_msg, {.direction = name_of(*stance.aim)}));
    }
    if (stance.has_dodged) {
        doing.push_back(page.phrase("tactics.dodging"_msg));
    }
    if (stance.manual) {
        doing.push_back(page.phrase("tactics.manual"_msg));
    }
    if (combat::is_sheltered(page.world, fighter)) {
        doing.push_back(page.phrase("tactics.sheltered"_msg));
    }
}

void show_fighter(const Page& page, const Character& fighter) {
    Phrases doing;
    const Character* target = page.world.characters.find(fighter.fight.target);
    if (target && target->room == fighter.room) {
        doing.push_back(
            page.phrase(fighter.fight.engaged ? "tactics.attacking"_msg : "tactics.locked"_msg,
                        page.about(fighter, target)));
    }
    if (const Character* owner = page.world.characters.find(fighter.npc.owner);
        owner && !owner->player) {
        doing.push_back(page.phrase("tactics.helping"_msg, page.about(fighter, owner)));
    }
    if (fighter.npc.grade > 0) {
        doing.push_back(page.phrase("tactics.grade"_msg, {.amount = fighter.npc.grade}));
    }
    add_manoeuvres(page, fighter, doing);
    std::ranges::move(armour_zones(page, fighter), std::back_inserter(doing));
    for (const world::ActiveEffect& active : fighter.effects) {
        const content::Effect* effect = page.content.effects.find(active.kind);
        if (effect && effect->harmful) {
            doing.push_back(effect->name);
        }
    }
    const bool is_reader = &fighter == &page.reader;
    const bool is_foe = world::are_enemies(fighter, page.fighter());
    page.out.write("  ").write(name_of(fighter.stance.spot), Colour::cyan).tab_to(10);
    page.out.write(is_reader ? "You" : text::capitalised(page.person(fighter).name),
                   is_foe ? Colour::yellow : Colour::plain);
    page.mention(is_foe, "spoken.enemy"_msg);
    page.out.write(": ");
    write_condition(page, fighter);
    page.out.write(doing.empty() ? "" : ", ").write(joined(doing)).end_line(12);
}

void show_wind_up(const Page& page, const Character& npc, const world::WindUp& wind_up) {
    const content::Ability* ability = page.world.wound_up_by(npc);
    if (!ability) {
        return;
    }
    const std::string spots = spots_struck(page, wind_up);
    const std::string wait = figure(in_seconds(wind_up.lands - page.world.now)) + "s";
    page.out.tab_to(10);
    page.write("tactics.wind_up"_msg, {.actor = page.person(npc),
                                       .name = ability->telegraph->shape,
                                       .amount = static_cast<int>(wind_up.poise),
                                       .total = static_cast<int>(std::ceil(wind_up.full_poise)),
                                       .list = spots,
                                       .other = wait});
    page.out.end_line(12);
}

/// "3/5 combo".
std::string resources_in(const Gauges& gauges) {
    Phrases each;
    for (const auto& [kind, gauge] : gauges.resources) {
        each.push_back(gauge.spelled() + " " + kind->name);
    }
    return joined(each, " ");
}

std::string prompt_code(const world::World& world, const Character& player, const Gauges& gauges,
                        char code) {
    const std::int64_t experience = player.player->experience;
    switch (code) {
    case 'h': return std::to_string(gauges.health.now);
    case 'H': return std::to_string(gauges.health.most);
    case 'm': return std::to_string(gauges.sp.now);
    case 'M': return std::to_string(gauges.sp.most);
    case 'v': return std::to_string(gauges.ep.now);
    case 'V': return std::to_string(gauges.ep.most);
    case 'a': return std::to_string(gauges.adrenaline);
    case 'c': return resources_in(gauges);
    case 'x': return std::to_string(experience);
    case 'X':
        return std::to_string(
            rules::experience_to_go(world.figures().progress, player.level, experience));
    case 'g': return std::to_string(player.coins);
    case 'r': return world::is_in_the_dark(world, player) ? "" : world.plan_of(player).name;
    case '%': return "%";
    default: return {'%', code};
    }
}

std::string own_prompt(const world::World& world, const Character& player, const Gauges& gauges) {
    const std::string& pattern = player.player->preferences.prompt;
    std::string line;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '%' && at + 1 < pattern.size()) {
            line += prompt_code(world, player, gauges, pattern[++at]);
        } else {
            line += pattern[at];
        }
    }
    return line + " ";
}

} // namespace

std::string prompt(const world::World& world, const Character& player) {
    const Gauges gauges = gauges_of(world, player);
    if (!player.player->preferences.prompt.empty()) {
        return own_prompt(world, player, gauges);
    }
    using content::Term;
    const content::Vocabulary& words = world.content().words;
    std::string line;
    line.reserve(48);
    const auto add = [&](char before, Gauge gauge, Term unit) {
        line += before;
        gauge.spell_onto(line);
        line += words[unit];
    };
    add('<', gauges.health, Term::Hp);
    if (gauges.sp.most > 0) {
        add(' ', gauges.sp, Term::Sp);
    }
    add(' ', gauges.ep, Term::Ep);
    if (gauges.adrenaline > 0) {
        line.append(" ")
            .append(std::to_string(gauges.adrenaline))
            .append(words.renames(Term::Adrenaline) ? words[Term::Adrenaline] : "adr");
    }
    if (!gauges.resources.empty()) {
        line.append(" ").append(resources_in(gauges));
    }
    if (player.posture != world::Posture::Standing) {
        line.append(" ").append(name_of(player.posture));
    }
    line += "> ";
    return line;
}

std::string vitals_report(const Page& page) {
    const Gauges gauges = gauges_of(page.world, page.reader);
    return page.phrase(gauges.sp.most > 0 ? "speech.report"_msg : "speech.report_without_sp"_msg,
                       {.amount = gauges.health.spelled(),
                        .total = gauges.ep.spelled(),
                        .other = gauges.sp.spelled()});
}

void write_health(const Page& page) {
    const Gauges gauges = gauges_of(page.world, page.reader);
    page.out.write(gauge_label(page, "Health: "))
        .write(gauges.health.spelled(), colour_of(gauges.health));
    const bool summary = page.reader.player->preferences.detail == world::CombatDetail::Summary;
    // A summary needs the room, so it has these only when one is running low.
    if (!summary || colour_of(gauges.sp) == Colour::red || colour_of(gauges.ep) == Colour::red) {
        write_reserves(page, gauges);
    }
    const Character& fighter = page.fighter();
    if (&fighter != &page.reader) {
        const Gauge health = gauges_of(page.world, fighter).health;
        page.out.divide(" | ").write(fighter.name).write(": ");
        page.out.write(health.spelled(), colour_of(health));
    }
    const Character* foe = page.world.characters.find(fighter.fight.target);
    if (foe && foe->room == fighter.room) {
        Names names;
        names.number(page.world, foe);
        const std::string* numbered = names.find(foe->handle);
        const std::string& name = numbered ? *numbered : foe->name;
        const std::string condition = page.phrase(condition_of(gauges_of(page.world, *foe).health));
        if (!summary && !page.out.terminal.screen_reader &&
            !page.out.has_room_for(" | " + name + ": " + condition)) {
            page.out.end_line(2);
        }
        page.out.divide(" | ").write(name).write(": ");
        write_condition(page, *foe);
    }
}

void show_health_line(const Page& page) {
    write_health(page);
    page.out.end_line(2);
}

void show_tactics(const Page& page) {
    const Character& own = page.fighter();
    const std::vector<world::CharacterHandle>& fighters = page.world.room_of(own).fighters;
    page.say(fighters.empty() ? "tactics.no_fight"_msg : "tactics.heading"_msg,
             {.name = page.world.rules_in(own.room).name});
    Names names;
    for (const world::CharacterHandle handle : fighters) {
        names.number(page.world, &page.world.characters[handle]);
    }
    show_fighter(page.calling(names), own);
    for (const world::CharacterHandle handle : fighters) {
        const Character& fighter = page.world.characters[handle];
        if (&fighter != &own) {
            show_fighter(page.calling(names), fighter);
        }
        if (fighter.fight.wind_up) {
            show_wind_up(page.calling(names), fighter, *fighter.fight.wind_up);
        }
    }
    if (const auto threat = combat::next_threat(page.world, own);
        threat && !write_answer(page, *threat->npc)) {
        page.say(own.is(content::State::Rooted) ? "tactics.trapped"_msg : "tactics.threatened"_msg);
    }
}

} // namespace ninefold::view

#include "warnings.hpp"

#include "wording.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/threats.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::view {
namespace {

bool strikes_every_spot(const world::WindUp& wind_up) {
    return std::ranges::all_of(values_of<rules::Spot>,
                               [&](rules::Spot spot) { return wind_up.spots.has(spot); });
}

MessageKey advice_for(const Page& page, const world::WindUp& wind_up) {
    const world::Character& fighter = page.fighter();
    if (!wind_up.spots.has(fighter.stance.spot)) {
        return "warning.clear"_msg;
    }
    if (fighter.is(content::State::Rooted)) {
        return "warning.rooted"_msg;
    }
    return world::wants_hints(page.world, fighter) ? "warning.in_path"_msg
                                                   : "warning.in_path_no_hint"_msg;
}

void write_advice(const Page& page, const world::Character& npc, const world::WindUp& wind_up) {
    Phrases safe;
    for (const rules::Spot spot : values_of<rules::Spot>) {
        if (!wind_up.spots.has(spot)) {
            safe.emplace_back(name_of(spot));
        }
    }
    page.out.write("   ");
    page.write(advice_for(page, wind_up), {.actor = page.person(npc),
                                           .amount = figure(std::floor(wind_up.poise)),
                                           .total = figure(std::ceil(wind_up.full_poise)),
                                           .spot = name_of(page.fighter().stance.spot),
                                           .list = text::listed(safe, "or")});
    page.out.end_line(3);
}

/// What answers the blow, and then what to type for it.
std::pair<MessageKey, std::optional<MessageKey>> answer_to(const Page& page,
                                                           const combat::Threat& threat) {
    if (threat.foil) {
        return {"warning.foil"_msg, "warning.foil_hint"_msg};
    }
    if (const std::optional<rules::Zone> zone = threat.telegraph->guard) {
        if (combat::guarded_zones(page.world, page.fighter()).has(*zone)) {
            return {"warning.guarded"_msg, std::nullopt};
        }
        return {"warning.no_dodging"_msg, "warning.guard_hint"_msg};
    }
    if (threat.telegraph->charged_poise > 0 && threat.rounds > 1) {
        if (page.fighter().stance.charge) {
            return {"warning.charge"_msg, std::nullopt};
        }
        return {"warning.charge"_msg, "warning.charge_hint"_msg};
    }
    return {"warning.stagger"_msg, std::nullopt};
}

} // namespace

std::string spots_struck(const Page& page, const world::WindUp& wind_up) {
    return strikes_every_spot(wind_up) ? page.phrase("warning.every_spot"_msg)
                                       : text::listed(names_in(wind_up.spots));
}

bool write_answer(const Page& page, const world::Character& npc) {
    const std::optional<combat::Threat> threat =
        combat::threat_from(page.world, npc, page.fighter());
    if (!threat || !strikes_every_spot(*npc.fight.wind_up)) {
        return false;
    }
    const std::string poise = figure(std::floor(npc.fight.wind_up->poise));
    const std::string full = figure(std::ceil(npc.fight.wind_up->full_poise));
    text::Values values{.actor = page.person(npc), .amount = poise, .total = full};
    if (threat->foil) {
        values.item = threat->foil->name;
        values.name = content::last_keyword(*threat->foil);
    }
    values.zone = name_of(threat->telegraph->guard.value_or(rules::Zone::Top));
    const auto [answer, hint] = answer_to(page, *threat);
    page.out.write("   ");
    page.write(answer, values);
    if (hint && world::wants_hints(page.world, page.fighter())) {
        page.out.write(" ");
        page.write(*hint, values);
    }
    page.out.end_line(3);
    return true;
}

void write_warning(const Page& page, const world::Warning& warning) {
    const world::Character& npc = page.world.characters[warning.npc];
    const std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
    const content::Ability* ability = page.world.wound_up_by(npc);
    if (!ability) {
        return;
    }
    text::Values values = page.about(npc, page.world.characters.find(npc.fight.target));
    if (warning.fresh && !ability->telegraph->message.empty()) {
        ability->telegraph->message.write(page.out, values, text::Colour::magenta);
        page.out.end_line();
    }
    const std::string spots = spots_struck(page, *wind_up);
    values.name = ability->telegraph->shape;
    values.list = spots;
    values.amount = warning.rounds_left;
    page.write(warning.rounds_left > 1 ? "warning.coming"_msg : "warning.next_round"_msg, values);
    if (const std::optional<rules::Zone> zone = ability->telegraph->guard) {
        page.out.write(" ");
        page.write("warning.can_be_guarded"_msg, {.zone = name_of(*zone)});
    }
    page.out.end_line(3);
    if (world::are_enemies(npc, page.fighter()) && !write_answer(page, npc)) {
        write_advice(page, npc, *wind_up);
    }
}

} // namespace ninefold::view

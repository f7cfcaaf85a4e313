// `View.Fight`: what `tactics` tells in words.

#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"

#include <cmath>

namespace ninefold::view {
namespace {

std::string_view side_of(const Page& page, const world::Character& one) {
    if (&one == &page.fighter()) {
        return "you";
    }
    if (world::are_enemies(one, page.fighter())) {
        return "enemy";
    }
    return world::are_allies(page.world, page.reader, one) ? "ally" : "other";
}

void add_telegraph(const Page& page, const world::Character& npc, JsonObject& fighter) {
    const std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
    const content::Ability* ability = page.world.wound_up_by(npc);
    if (!ability) {
        return;
    }
    const content::Telegraph& telegraph = *ability->telegraph;
    JsonObject body;
    body.text("shape", telegraph.shape).list("spots", json_texts(names_in(wind_up->spots)));
    body.number("lands_at", clock_reading(wind_up->lands)).number("rounds", telegraph.rounds);
    body.number("poise", static_cast<int>(wind_up->poise))
        .number("maxpoise", static_cast<int>(std::ceil(wind_up->full_poise)));
    body.flag("in_path", world::are_enemies(npc, page.fighter()) &&
                             wind_up->spots.has(page.fighter().stance.spot));
    if (telegraph.guard) {
        body.text("guard", name_of(*telegraph.guard));
    }
    fighter.json("telegraph", body.finish());
}

JsonObject fighter_body(const Page& page, const world::Character& one, std::string_view word) {
    JsonObject body;
    body.number("id", number_of(one.handle)).text("name", one.name).text("word", word);
    body.text("side", side_of(page, one)).text("spot", name_of(one.stance.spot));
    body.number("hppct",
                static_cast<int>(std::ceil(100 * gauges_of(page.world, one).health.share())));
    if (one.fight.target) {
        body.number("target", number_of(one.fight.target));
    }
    if (one.stance.guard) {
        body.list("guards", json_texts(names_in(combat::guarded_zones(page.world, one))));
    }
    if (one.stance.aim) {
        body.text("aim", name_of(*one.stance.aim));
    }
    if (one.stance.charge) {
        body.text("charge", name_of(rules::zone_struck(one.stance.charge->aim)));
    }
    if (const std::optional<rules::Zone> zone =
            one.player ? std::nullopt : combat::soft_zone(one)) {
        body.text("soft", name_of(*zone));
    }
    if (world::find_effect(one, page.content.game.effects.open)) {
        body.flag("open", true);
    }
    if (one.is_helpless()) {
        body.flag("helpless", true);
    }
    add_telegraph(page, one, body);
    return body;
}

} // namespace

JsonObject fight_body(const Page& page) {
    const world::Room& room = page.world.room_of(page.reader);
    if (room.fighters.empty() || page.reader.posture == world::Posture::Sleeping) {
        return holding("fighters", {});
    }

    // In a crowd it has only the reader and its enemies.
    const bool crowded = std::ssize(room.fighters) > page.content.server.crowded_fight;
    JsonList fighters;
    fighters.add(fighter_body(page, page.fighter(), "self"));
    for (const auto& [one, word] : named_occupants(page)) {
        if (one != &page.fighter() && one->fight.engaged &&
            (!crowded || world::are_enemies(*one, page.fighter()))) {
            fighters.add(fighter_body(page, *one, word));
        }
    }
    const Duration round = page.world.figures().timing.round;
    JsonObject body = holding("fighters", fighters);
    body.number("round_ms", round.count())
        .number("round_at", clock_reading(room.clock.last_round + round));
    return body;
}

} // namespace ninefold::view

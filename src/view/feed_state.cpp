#include "feed_bodies.hpp"
#include "wording.hpp"

#include "ninefold/combat/signs.hpp"
#include "ninefold/content/room_number.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/light.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::view {
namespace {

std::int32_t map_number(const Page& page, Id<content::RoomPlan> room) {
    return content::room_number(page.content.spelling(room));
}

JsonObject member_body(const Page& page, const world::Character& member) {
    const Gauge health = gauges_of(page.world, member).health;
    JsonObject body;
    body.number("id", number_of(member.handle))
        .text("name", member.name)
        .number("level", member.level);
    body.number("hp", health.now).number("maxhp", health.most);
    body.number("room", map_number(page, member.room));
    return body;
}

std::string_view environment_of(const content::RoomPlan& plan) {
    if (plan.flags.has(content::RoomFlag::Sanctuary)) {
        return "sanctuary";
    }
    return plan.is_peaceful() ? "peaceful" : "wild";
}

} // namespace

const world::Character* opponent_of(const Page& page) {
    const world::Character& fighter = page.fighter();
    const world::Character* foe = page.world.characters.find(fighter.fight.target);
    return foe && fighter.fight.engaged && foe->room == fighter.room ? foe : nullptr;
}

JsonObject vitals_body(const Page& page) {
    const world::Character& reader = page.reader;
    const Gauges gauges = gauges_of(page.world, reader);
    JsonObject body;
    body.number("hp", gauges.health.now).number("maxhp", gauges.health.most);
    body.number("mp", gauges.sp.now).number("maxmp", gauges.sp.most);
    body.number("mv", gauges.ep.now).number("maxmv", gauges.ep.most);
    if (reader.player->preferences.xp_gauge) {
        const rules::ProgressRules& progress = page.world.figures().progress;
        body.number("xp", reader.player->experience);
        body.number("maxxp", reader.level < progress.max_level
                                 ? rules::experience_to_next_level(progress, reader.level)
                                 : 0);
    }
    body.number("adrenaline", gauges.adrenaline);
    JsonList resources;
    for (const auto& [kind, gauge] : gauges.resources) {
        JsonObject one;
        one.text("id", page.content.spelling(kind->id)).text("name", kind->name);
        resources.add(one.number("now", gauge.now).number("max", gauge.most));
    }
    if (!resources.empty()) {
        body.list("resources", resources);
    }
    if (const world::Character* foe = opponent_of(page)) {
        const Gauge health = gauges_of(page.world, *foe).health;
        body.text("enemy", page.person(*foe).name);
        body.number("enemypct", static_cast<int>(std::ceil(100 * health.share())));
        if (const std::optional<rules::Zone> zone = combat::soft_zone(*foe)) {
            body.text("enemysoft", name_of(*zone));
        }
        if (foe->npc.grade > 0) {
            body.number("enemygrade", foe->npc.grade);
        }
    }
    return body;
}

JsonObject status_body(const Page& page) {
    const world::Character& reader = page.reader;
    const world::Player& player = *reader.player;
    JsonObject body;
    body.number("id", number_of(reader.handle))
        .text("name", reader.name)
        .number("level", reader.level);
    body.text("race", name_in(page.content.races, player.race));
    body.text("class", name_in(page.content.classes, player.character_class));
    body.text("style", name_in(page.content.styles, reader.sheet.style));
    body.number("gold", reader.coins).text("posture", name_of(reader.posture));
    body.flag("fighting", page.fighter().fight.engaged);
    body.text("spot", name_of(page.fighter().stance.spot));
    JsonList talents;
    for (const content::Talent* talent : world::talents_of(page.world, reader)) {
        talents.add(talent->name);
    }
    if (!talents.empty()) {
        body.list("talents", talents);
    }
    return body;
}

JsonObject effects_body(const Page& page, Instant from) {
    JsonList effects;
    for (const world::ActiveEffect& active : page.reader.effects) {
        const content::Effect* effect = page.content.effects.find(active.kind);
        if (!effect) {
            continue;
        }
        JsonObject body;
        body.text("id", page.content.spelling(active.kind)).text("name", effect->name);
        body.flag("harmful", effect->harmful).number("stacks", active.stacks);
        if (active.ends != never) {
            body.number("ms_left", std::max(active.ends - from, Duration::zero()).count());
        }
        effects.add(body);
    }
    return holding("effects", effects);
}

JsonObject party_body(const Page& page) {
    const world::Party* party = page.world.parties.find(page.reader.party);
    JsonList members;
    if (party || !page.reader.retinue.empty()) {
        for (const auto handle : party ? party->members : std::vector{page.reader.handle}) {
            const world::Character& member = page.world.characters[handle];
            members.add(member_body(page, member).flag("leader", members.empty()));
            for (const auto owned : member.retinue) {
                const world::Character& npc = page.world.characters[owned];
                members.add(member_body(page, npc)
                                .number("owner", number_of(handle))
                                .text("bond", name_of(npc.npc.bond)));
            }
        }
    }
    return holding("members", members);
}

JsonObject room_body(const Page& page) {
    const content::RoomPlan& plan = page.world.plan_of(page.reader);
    JsonObject exits;
    for (const content::Exit& exit : plan.exits) {
        if (play::is_apparent(page.world, page.reader, plan, exit)) {
            exits.number(exit.way.short_name(), map_number(page, exit.to));
        }
    }
    const bool has_shop = std::ranges::any_of(
        plan.npcs, [&](auto npc) { return page.content.npcs[npc].merchant.has_value(); });
    JsonObject body;
    body.number("num", map_number(page, plan.id)).text("name", room_name(page, plan.id));
    body.text("area", name_in(page.content.areas, plan.area));
    body.text("environment", environment_of(plan)).json("exits", exits.finish());
    body.json("details", has_shop ? R"(["shop"])" : "[]");
    if (plan.terrain) {
        body.text("terrain", page.content.terrains[plan.terrain].name);
    }
    if (plan.flags.has(content::RoomFlag::Indoors)) {
        body.flag("indoors", true);
    }
    if (world::is_in_the_dark(page.world, page.reader)) {
        body.flag("dark", true);
    }
    return body;
}

bool is_room_unvarying(const Page& page) {
    const content::RoomPlan& plan = page.world.plan_of(page.reader);
    return !world::can_need_light(page.world, plan) &&
           std::ranges::all_of(plan.exits, play::is_always_apparent);
}

JsonObject time_body(const Page& page) {
    JsonObject body;
    body.number("day", 1 + (world::hours_passed(page.world) / content::hours_in_a_day));
    body.number("hour", world::hour_of_day(page.world)).flag("night", world::is_night(page.world));
    body.number("hour_ms", page.world.figures().clock.hour.count());
    return body;
}

} // namespace ninefold::view

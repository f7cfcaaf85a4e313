#include "ninefold/play/daily_life.hpp"

#include "restless.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::play {

using content::Area;
using world::Character;
using world::World;

namespace {

/// Whether these hours have begun since the count of hours was `since`.
bool began_since(const World& world, content::Hours hours, std::int64_t since) {
    const int hours_ago = (world::hour_of_day(world) - hours.from + content::hours_in_a_day) %
                          content::hours_in_a_day;
    return hours != content::Hours{} && world::hours_passed(world) - hours_ago > since;
}

/// One that is fighting, or has a player to see home, finishes that first.
bool is_free_to_go(const World& world, const Character& npc) {
    const Character* leader = world.characters.find(npc.npc.following);
    return !npc.is_player() && !npc.npc.owner &&
           !world.kind_of(npc)->hours.holds(world::hour_of_day(world)) && !npc.fight.engaged &&
           !npc.is_fallen() && !(leader && leader->room == npc.room);
}

void update_room_life(World& world, const content::RoomPlan& plan, std::int64_t since) {
    const World& unchanged = world;
    for (const world::CharacterHandle handle : std::vector{unchanged.room(plan.id).occupants}) {
        const Character* npc = unchanged.characters.find(handle);
        if (npc && is_free_to_go(world, *npc)) {
            remove_character(world, world.edit(*npc), world::Travel::OffDuty);
        } else if (npc && wants_to_pace(world, *npc)) {
            start_pacing(world, world.edit(*npc));
        }
    }
    for (const Id<content::NpcKind> kind : plan.npcs) {
        if (began_since(world, world.content().npcs[kind].hours, since)) {
            respawn(world, plan.id, kind);
        }
    }
}

void catch_up(World& world, const Area& area) {
    const std::int64_t since = std::exchange(world.areas[area.id].hour, world::hours_passed(world));
    const bool sky_changed = world::is_night_at(world, since) != world::is_night(world);
    for (const Id<content::RoomPlan> id : area.rooms) {
        const content::RoomPlan& plan = world.content().rooms[id];
        if (sky_changed && is_awake(world, area) && !plan.flags.has(content::RoomFlag::Indoors) &&
            !std::as_const(world).room(id).players.empty()) {
            world.emit(id, world::SkyChanged{world::is_night(world)});
        }
        update_room_life(world, plan, since);
    }
}

struct AreaTick {
    static constexpr std::string_view name = "area's tick";
    Id<Area> area;

    void schedule(World& world) const {
        world.agenda.at(std::min(world::next_hour(world), world.now + std::chrono::minutes{1}), {},
                        *this);
    }

    void run(World& world, const world::Present& /*present*/) const {
        const Area* plan = world.content().areas.find(area);
        const auto has_players = [&](Id<content::RoomPlan> room) {
            return !std::as_const(world).room(room).players.empty();
        };
        if (plan && world.content().has_daily_life &&
            std::ranges::any_of(plan->rooms, has_players)) {
            schedule(world);
            catch_up(world, *plan);
        } else {
            world.areas[area].awake = false;
        }
    }

    NINEFOLD_FIELDS(area)
};

struct Stir {
    static constexpr std::string_view name = "area's waking";

    void run(World& world, const world::Present& present) const {
        if (!present.actor) {
            wake_area(world, world.area_of(present.room->id));
        } else if (wants_to_pace(world, *present.actor)) {
            start_pacing(world, *present.actor);
        }
    }
};

} // namespace

bool is_awake(const World& world, const Area& area) {
    const auto life = world.areas.find(area.id);
    return life != world.areas.end() && life->second.awake;
}

void wake_area(World& world, const Area& area) {
    if (world.content().has_daily_life && !is_awake(world, area)) {
        catch_up(world, area);
        world.areas[area.id].awake = true;
        AreaTick{area.id}.schedule(world);
    }
}

void follow_the_clock(World& world) {
    for (const Area& area : world.content().areas) {
        if (is_awake(world, area)) {
            catch_up(world, area);
        }
    }
}

bool is_on_its_rounds(const World& world, const Character& npc) {
    const content::NpcKind& kind = *world.kind_of(npc);
    const content::RoomPlan* base =
        world.content().rooms.find(kind.patrol.empty() ? npc.npc.home : kind.patrol.front());
    return (!kind.patrol.empty() || kind.flags.has(content::NpcFlag::Roams)) && base &&
           base->area == world.plan_of(npc).area;
}

void stir_daily_life(world::Reactors& reactors) {
    static constexpr auto wake_area = [](const world::Answering& on) {
        if (on.world.content().has_daily_life && !on.world.room(on.event.room).players.empty() &&
            !is_awake(on.world, on.world.area_of(on.event.room))) {
            on.agenda.soon({.room = on.event.room}, Stir{});
        }
    };
    reactors.add(
        [](const world::Answering& on, const world::Spawned& made) {
            if (wants_to_pace(on.world, on.world.characters[made.npc]) &&
                is_awake(on.world, on.world.area_of(on.event.room))) {
                on.agenda.soon({.actor = made.npc}, Stir{});
            }
        },
        [](const world::Answering& on, const world::Arrived& /*arrival*/) { wake_area(on); },
        [](const world::Answering& on, const world::RoomLaidOut& /*layout*/) { wake_area(on); });
}

} // namespace ninefold::play

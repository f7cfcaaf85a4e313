#include "ninefold/play/ways.hpp"

#include "refusal.hpp"

#include "ninefold/combat/conditions.hpp"
#include "ninefold/world/doors.hpp"

namespace ninefold::play {

using content::Exit;
using content::RoomPlan;
using world::Character;
using world::World;

namespace {

bool has_boat(const World& world, const Character& traveller) {
    const auto floats = [&](const world::Item& item) { return world.kind_of(item).boat; };
    return traveller.is(content::State::Floating) ||
           std::ranges::any_of(traveller.inventory, floats) ||
           std::ranges::any_of(traveller.equipment.values,
                               [&](const auto& worn) { return worn && floats(*worn); });
}

bool needs_boat(const World& world, const RoomPlan& room) {
    return room.terrain && world.content().terrains[room.terrain].needs_boat;
}

} // namespace

bool exists_for(const World& world, const Character& viewer, const RoomPlan& plan,
                const Exit& exit) {
    return exit.to && (!exit.requirement.unmet.empty() ||
                       combat::holds_for(world, exit.requirement.when, viewer, plan.id));
}

bool is_apparent(const World& world, const Character& viewer, const RoomPlan& plan,
                 const Exit& exit) {
    return exists_for(world, viewer, plan, exit) &&
           (!exit.door || !exit.door->secret ||
            latch_of(world, plan, exit) == content::Latch::Open);
}

bool is_always_apparent(const Exit& exit) {
    return !exit.requirement.when && !(exit.door && exit.door->secret);
}

bool is_clear(const World& world, const Character& viewer, const RoomPlan& plan, const Exit& exit) {
    return is_apparent(world, viewer, plan, exit) &&
           latch_of(world, plan, exit) == content::Latch::Open;
}

world::Refusal way_refusal(const World& world, const Character& traveller, const RoomPlan& plan,
                           const Exit& exit) {
    const RoomPlan& beyond = world.content().rooms[exit.to];
    // An NPC that is with someone shares their boat, and is let in wherever they are.
    const Character* leader = world.characters.find(traveller.npc.following);
    if (traveller.npc.owner || (leader && leader->room == exit.to)) {
        return {};
    }
    if (!combat::holds_for(world, exit.requirement.when, traveller, plan.id)) {
        return world::Message{
            .line = &exit.requirement.unmet, .actor = traveller.handle, .target = traveller.handle};
    }
    if (!traveller.is_player() && beyond.flags.has(content::RoomFlag::NoNpcs)) {
        return refusal(traveller, "move.no_exit"_msg);
    }
    // An NPC that lives on the water can swim.
    const RoomPlan* home = world.content().rooms.find(traveller.npc.home);
    if (needs_boat(world, beyond) && !has_boat(world, traveller) &&
        !(home && needs_boat(world, *home))) {
        return refusal(traveller, "move.needs_boat"_msg);
    }
    return {};
}

bool is_passable(const World& world, const Character& traveller, const RoomPlan& plan,
                 const Exit& exit) {
    return is_clear(world, traveller, plan, exit) && !way_refusal(world, traveller, plan, exit);
}

double step_cost(const World& world, const Character& walker, const Exit& exit) {
    const RoomPlan* beyond = world.content().rooms.find(exit.to);
    const double factor =
        beyond && beyond->terrain ? world.content().terrains[beyond->terrain].cost : 1;
    return walker.is_player() && !walker.mount ? world.figures().allies.step_ep * factor : 0;
}

std::optional<std::vector<content::Way>>
find_route(const World& world, const Character& traveller,
           const std::function<bool(const RoomPlan&)>& is_goal) {
    struct Reached {
        const RoomPlan* room = nullptr;
        std::size_t from = 0;
        const Exit* by = nullptr;
    };
    const RoomPlan& start = world.plan_of(traveller);
    std::vector<Reached> reached{{&start}};
    std::vector<bool> seen;
    const auto is_new = [&](Id<RoomPlan> room) {
        seen.resize(std::max<std::size_t>(seen.size(), room.symbol + 1));
        const bool was_seen = seen[room.symbol];
        seen[room.symbol] = true;
        return !was_seen;
    };
    is_new(start.id);
    for (std::size_t at = 0; at < reached.size(); ++at) {
        const RoomPlan& room = *reached[at].room;
        if (is_goal(room)) {
            std::vector<content::Way> route;
            for (std::size_t back = at; back != 0; back = reached[back].from) {
                route.push_back(reached[back].by->way);
            }
            std::ranges::reverse(route);
            return route;
        }
        for (const Exit& exit : room.exits) {
            const RoomPlan& beyond = world.content().rooms[exit.to];
            if ((traveller.is_player() || beyond.area == start.area) &&
                is_apparent(world, traveller, room, exit) &&
                latch_of(world, room, exit) < content::Latch::Locked &&
                !way_refusal(world, traveller, room, exit) && is_new(exit.to)) {
                reached.push_back({&beyond, at, &exit});
            }
        }
    }
    return std::nullopt;
}

} // namespace ninefold::play

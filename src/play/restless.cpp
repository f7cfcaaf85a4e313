#include "restless.hpp"

#include "ninefold/play/daily_life.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/world/doors.hpp"

namespace ninefold::play {

using content::NpcFlag;
using world::Character;
using world::World;

namespace {

/// It takes the most valuable thing that it can, and says whether there was one.
bool scavenge(World& world, Character& npc) {
    const world::Item* best = nullptr;
    for (const world::Item& item : std::as_const(world).room_of(npc).items) {
        const content::ItemKind& kind = world.kind_of(item);
        // A key that wandered off with it could leave a door shut for good.
        if (!kind.fixed && !kind.is_key && (!best || kind.value > world.kind_of(*best).value)) {
            best = &item;
        }
    }
    const std::size_t held = npc.inventory.size();
    return best && pick_up(world, npc, best->uid) && npc.inventory.size() > held;
}

void roam(World& world, Character& npc) {
    std::vector<const content::Exit*> ways;
    for (const content::Exit& exit : world.plan_of(npc).exits) {
        if (may_stray(world, npc, exit) && has_room_for_npc(world, exit.to)) {
            ways.push_back(&exit);
        }
    }
    if (!ways.empty()) {
        walk(world, npc, *ways[world.dice().pick(rules::Roll::Choice, ways.size())]);
    }
}

/// One step towards the next room of its patrol. It passes over one that it can't reach.
void patrol(World& world, Character& npc, const std::vector<Id<content::RoomPlan>>& rooms) {
    std::size_t& next = npc.npc.waypoint;
    next += rooms[next % rooms.size()] == npc.room ? 1 : 0;
    const auto route = find_route(world, npc, [&](const content::RoomPlan& room) {
        return room.id == rooms[next % rooms.size()];
    });
    if (!route || route->empty()) {
        ++next;
        return;
    }
    const content::Exit& exit = world.plan_of(npc).exits[route->front()];
    if (latch_of(world, world.plan_of(npc), exit) != content::Latch::Open) {
        work_door(world, npc, exit, LockAction::Open);
    }
    walk(world, npc, exit);
}

struct NpcMove {
    static constexpr std::string_view name = "NPC's move";

    void run(World& world, const world::Present& present) const {
        Character& npc = *present.actor;
        npc.npc.pacing = false;
        if (!wants_to_pace(world, npc) || !is_awake(world, world.area_of(npc.room))) {
            return;
        }
        start_pacing(world, npc);
        const content::NpcKind& kind = *world.kind_of(npc);
        const Character* leader = std::as_const(world).characters.find(npc.npc.following);
        if (travel_refusal(world, npc) || (leader && leader->room == npc.room) ||
            (kind.flags.has(NpcFlag::Scavenges) && scavenge(world, npc))) {
            return;
        }
        if (!kind.patrol.empty()) {
            patrol(world, npc, kind.patrol);
        } else if (kind.flags.has(NpcFlag::Roams)) {
            roam(world, npc);
        }
    }
};

} // namespace

bool may_stray(const World& world, const Character& npc, const content::Exit& exit) {
    const content::RoomPlan& here = world.plan_of(npc);
    if (!is_passable(world, npc, here, exit)) {
        return false;
    }
    const content::RoomPlan& beyond = world.content().rooms[exit.to];
    const content::RoomPlan* home = world.content().rooms.find(npc.npc.home);
    return beyond.area == here.area &&
           (!beyond.is_peaceful() || (home ? *home : here).is_peaceful());
}

bool wants_to_pace(const World& world, const Character& npc) {
    return !npc.is_player() && !npc.npc.pacing && !npc.npc.owner &&
           world.kind_of(npc)->is_restless();
}

void start_pacing(World& world, Character& npc) {
    const content::NpcKind& kind = *world.kind_of(npc);
    // Roamers that woke together would otherwise all move at once, for ever.
    const double spread =
        kind.flags.has(NpcFlag::Roams) ? 0.5 + world.dice().fraction(rules::Roll::Choice) : 1;
    npc.npc.pacing = true;
    world.agenda.at(world.now + from_seconds(spread * in_seconds(kind.pace.value_or(
                                                          world.figures().timing.pace))),
                    {.actor = npc.handle}, NpcMove{});
}

} // namespace ninefold::play

#include "ninefold/play/population.hpp"

#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Character;
using world::Item;
using world::Room;
using world::Timer;
using world::World;

namespace {

Character& spawn_at_home(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> home) {
    Character& npc = spawn_npc(world, kind, home);
    npc.npc.home = home;
    return npc;
}

/// What the plan put in a room is the only thing on the ground that never decays.
void restock(World& world, const content::RoomPlan& plan) {
    Room& room = world.room(plan.id);
    for (const Id<content::ItemKind> kind : plan.items) {
        const auto present = std::ranges::count_if(room.items, [&](const Item& item) {
            return item.kind == kind && item.decays == never;
        });
        if (present < std::ranges::count(plan.items, kind)) {
            room.items.push_back(world.make_item(kind));
        }
    }
}

bool lacks(const World& world, const content::RoomPlan& plan, Id<content::NpcKind> kind) {
    const auto at_home = [&](world::CharacterHandle occupant) {
        const world::Npc& npc = world.characters[occupant].npc;
        return npc.kind == kind && npc.home == plan.id;
    };
    return std::ranges::count_if(world.room(plan.id).occupants, at_home) <
           std::ranges::count(plan.npcs, kind);
}

} // namespace

void populate_world(World& world) {
    for (const content::RoomPlan& plan : world.content().rooms) {
        populate_room(world, plan);
    }
}

void populate_room(World& world, const content::RoomPlan& plan) {
    for (const Id<content::NpcKind> kind : plan.npcs) {
        spawn_at_home(world, kind, plan.id);
    }
    restock(world, plan);
}

void respawn(World& world, Id<content::RoomPlan> room, Id<content::NpcKind> npc) {
    const content::RoomPlan* plan = world.content().rooms.find(room);
    if (plan && !npc) {
        restock(world, *plan);
    } else if (plan && lacks(world, *plan, npc)) {
        world.show(spawn_at_home(world, npc, room), "move.returns"_msg);
    }
}

void leave_on_ground(World& world, Room& room, Item item) {
    item.decays = world.now + world.figures().timing.litter;
    world.timers.add(item.decays, {.kind = Timer::Kind::Decay, .room = room.id});
    room.items.push_back(std::move(item));
}

void lay_corpse(World& world, Room& room, world::Corpse corpse) {
    world.timers.add(corpse.decays, {.kind = Timer::Kind::Decay, .room = room.id});
    room.corpses.push_back(std::move(corpse));
}

void decay(World& world, Room& room) {
    const auto is_due = [&](const auto& thing) { return thing.decays <= world.now; };
    for (const world::Corpse& corpse : room.corpses) {
        if (corpse.of_player && is_due(corpse)) {
            world.unsaved.corpses.emplace_back(corpse.uid, room.id);
        }
    }
    std::erase_if(room.corpses, is_due);
    std::erase_if(room.items, is_due);
}

} // namespace ninefold::play

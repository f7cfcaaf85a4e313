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
    world.room(home).residents.push_back(npc.handle);
    return npc;
}

/// What the plan put in a room is the only thing on the ground that never decays.
bool is_stock(const Item& item) {
    return item.decays == never;
}

void fill(World& world, Item& item) {
    const std::optional<content::Container>& container = world.kind_of(item).container;
    if (!container) {
        return;
    }
    item.latch = container->lock.starts;
    for (const content::Drop& drop : container->contents) {
        const bool fits = !world.content().items[drop.item].container;
        if (fits && std::ranges::count(item.contents, drop.item, &Item::kind) == 0 &&
            world.dice.chance(rules::Roll::Loot, drop.chance)) {
            item.contents.push_back(world.make_item(drop.item));
        }
    }
}

void restock(World& world, const content::RoomPlan& plan) {
    Room& room = world.room(plan.id);
    room.restocking = false;
    for (Item& item : room.items) {
        if (is_stock(item)) {
            fill(world, item);
        }
    }
    for (const Id<content::ItemKind> kind : plan.items) {
        stock(world, plan, kind);
    }
}

bool lacks(const World& world, const content::RoomPlan& plan, Id<content::NpcKind> kind) {
    const auto is_one = [&](world::CharacterHandle resident) {
        return world.characters[resident].npc.kind == kind;
    };
    return std::ranges::count_if(world.room(plan.id).residents, is_one) <
           std::ranges::count(plan.npcs, kind);
}

} // namespace

void stock(World& world, const content::RoomPlan& plan, Id<content::ItemKind> kind) {
    Room& room = world.room(plan.id);
    const auto present = std::ranges::count_if(
        room.items, [&](const Item& item) { return item.kind == kind && is_stock(item); });
    if (present < std::ranges::count(plan.items, kind)) {
        fill(world, room.items.emplace_back(world.make_item(kind)));
    }
}

void restock_later(World& world, const content::RoomPlan& plan) {
    if (!plan.items.empty() && !std::exchange(world.room(plan.id).restocking, true)) {
        world.timers.add(world.now + world.content().areas[plan.area].respawn,
                         {.kind = Timer::Kind::Respawn, .room = plan.id});
    }
}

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

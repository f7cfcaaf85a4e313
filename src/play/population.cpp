#include "ninefold/play/population.hpp"

#include "ninefold/world/calendar.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::play {

using world::Character;
using world::Item;
using world::Room;

using world::World;

namespace {

void spawn_at_home(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> home,
                   world::Travel by) {
    if (!world.content().npcs[kind].hours.holds(world::hour_of_day(world)) ||
        is_at_limit(world, world.area_of(home), kind)) {
        return;
    }
    Character& npc = spawn_npc(world, kind, home, {}, by);
    npc.npc.home = home;
    world.room(home).residents.push_back(npc.handle);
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
    // Each item that is still inside stands for one listing of its kind.
    std::vector<Id<content::ItemKind>> inside(item.contents.size());
    std::ranges::transform(item.contents, inside.begin(), &Item::kind);
    for (const content::Drop& drop : container->contents) {
        if (const auto copy = std::ranges::find(inside, drop.item); copy != inside.end()) {
            inside.erase(copy);
        } else if (!world.content().items[drop.item].container &&
                   world.dice().chance(rules::Roll::Loot, drop.chance)) {
            item.contents.push_back(world.make_item(drop.item));
        }
    }
}

void restock(World& world, const content::RoomPlan& plan) {
    Room& room = world.room(plan.id);
    room.restocking = false;
    for (Item& item : room.items) {
        if (is_stock(item)) {
            const content::Latch left = item.latch;
            fill(world, item);
            if (item.latch != left) {
                world.emit(plan.id, world::LidChanged{{}, item, left, item.latch});
            }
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

struct Respawn {
    static constexpr std::string_view name = "respawn";
    Id<content::NpcKind> npc;

    void run(World& world, const world::Present& present) const {
        const content::RoomPlan* plan = world.content().rooms.find(present.room->id);
        if (plan && lacks(world, *plan, npc) && is_at_limit(world, world.area_of(plan->id), npc)) {
            world.agenda.at(world.now + world.area_of(plan->id).respawn, {.room = plan->id}, *this);
        } else {
            respawn(world, present.room->id, npc);
        }
    }

    NINEFOLD_FIELDS(npc)
};

struct Restock {
    static constexpr std::string_view name = "restock";

    void run(World& world, const world::Present& present) const {
        present.room->restocking = false;
        if (const content::RoomPlan* plan = world.content().rooms.find(present.room->id)) {
            restock(world, *plan);
        }
    }
};

struct Decay {
    static constexpr std::string_view name = "decay";

    void run(World& world, const world::Present& present) const {
        Room& room = *present.room;
        if (world.now < room.next_decay) {
            return;
        }
        Instant next = never;
        const auto is_due = [&](const auto& thing) {
            next = thing.decays > world.now ? std::min(next, thing.decays) : next;
            return thing.decays <= world.now;
        };
        std::erase_if(room.corpses, is_due);
        std::erase_if(room.items, is_due);
        room.next_decay = never;
        if (next != never) {
            schedule_decay(world, room.id, next);
        }
    }
};

} // namespace

Item make_filled(World& world, Id<content::ItemKind> kind) {
    Item item = world.make_item(kind);
    fill(world, item);
    return item;
}

void stock(World& world, const content::RoomPlan& plan, Id<content::ItemKind> kind) {
    Room& room = world.room(plan.id);
    const auto present = std::ranges::count_if(
        room.items, [&](const Item& item) { return item.kind == kind && is_stock(item); });
    if (present < std::ranges::count(plan.items, kind)) {
        room.items.push_back(make_filled(world, kind));
        world.emit(plan.id, world::ItemAppeared{});
    }
}

void restock_later(World& world, const content::RoomPlan& plan) {
    if (!plan.items.empty() && !std::exchange(world.room(plan.id).restocking, true)) {
        world.agenda.at(world.now + world.content().areas[plan.area].respawn, {.room = plan.id},
                        Restock{});
    }
}

void populate_world(World& world) {
    for (const content::RoomPlan& plan : world.content().rooms) {
        populate_room(world, plan);
    }
}

void populate_room(World& world, const content::RoomPlan& plan) {
    for (const Id<content::NpcKind> kind : plan.npcs) {
        spawn_at_home(world, kind, plan.id, world::Travel::Unannounced);
    }
    furnish_room(world, plan);
}

void furnish_room(World& world, const content::RoomPlan& plan) {
    restock(world, plan);
    world.emit(plan.id, world::RoomLaidOut{});
}

void respawn(World& world, Id<content::RoomPlan> room, Id<content::NpcKind> npc) {
    const content::RoomPlan* plan = world.content().rooms.find(room);
    if (plan && lacks(world, *plan, npc)) {
        spawn_at_home(world, npc, room, world::Travel::Respawn);
    }
}

void hasten_returns(World& world, const content::RoomPlan& plan) {
    const Instant soon = world.now + world.content().areas[plan.area].respawn;
    for (const Id<content::NpcKind> npc : plan.npcs) {
        if (lacks(world, plan, npc)) {
            world.agenda.at(soon, {.room = plan.id}, Respawn{npc});
        }
    }
    if (std::exchange(world.room(plan.id).restocking, false)) {
        restock_later(world, plan);
    }
}

void refill_containers(World& world, const content::RoomPlan& plan) {
    if (!world.room(plan.id).restocking) {
        restock(world, plan);
    }
}

void schedule_respawns(world::Reactors& reactors) {
    reactors.add([](const world::Answering& on, const world::HomeVacated& vacated) {
        if (const content::RoomPlan* home = on.world.content().rooms.find(on.event.room)) {
            on.agenda.at(on.world.now + on.world.content().areas[home->area].respawn,
                         {.room = home->id}, Respawn{vacated.npc});
        }
    });
}

bool has_room_for_npc(const World& world, Id<content::RoomPlan> room) {
    return std::ssize(world.room(room).occupants) - std::ssize(world.room(room).players) <
           world.figures().triggers.room_npcs;
}

bool is_at_limit(const World& world, const content::Area& area, Id<content::NpcKind> kind) {
    const auto limit =
        std::ranges::find(area.npc_limits, kind, &std::pair<Id<content::NpcKind>, int>::first);
    if (limit == area.npc_limits.end()) {
        return false;
    }
    // One with a home counts there, wherever it has got to.
    const auto is_one = [&](world::CharacterHandle handle) {
        return world.characters[handle].npc.kind == kind;
    };
    const auto is_a_stray = [&](world::CharacterHandle handle) {
        const world::Npc& npc = world.characters[handle].npc;
        return npc.kind == kind && !npc.home && !npc.owner;
    };
    std::ptrdiff_t count = 0;
    for (const Id<content::RoomPlan> id : area.rooms) {
        count += std::ranges::count_if(world.room(id).residents, is_one) +
                 std::ranges::count_if(world.room(id).occupants, is_a_stray);
    }
    return count >= limit->second;
}

void leave_on_ground(World& world, Room& room, Item item) {
    item.decays = world.now + world.figures().timing.litter;
    schedule_decay(world, room.id, item.decays);
    room.items.push_back(std::move(item));
}

void lay_corpse(World& world, Room& room, world::Corpse corpse) {
    schedule_decay(world, room.id, corpse.decays);
    room.corpses.push_back(std::move(corpse));
}

void schedule_decay(World& world, Id<content::RoomPlan> room, Instant when) {
    // Each timer sets the next, so dropping things over and over does not pile timers up.
    Instant& next = world.room(room).next_decay;
    if (when < next || next < world.now) {
        next = next < world.now ? world.now : when;
        world.agenda.at(next, {.room = room}, Decay{});
    }
}

} // namespace ninefold::play

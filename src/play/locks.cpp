#include "ninefold/play/locks.hpp"

#include "refusal.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/world/doors.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Direction;
using content::Latch;
using world::Character;
using world::World;

namespace {

bool holds_key(const Character& actor, Id<content::ItemKind> key) {
    const auto is_key = [&](const world::Item& item) {
        return item.kind == key || std::ranges::count(item.contents, key, &world::Item::kind) > 0;
    };
    return std::ranges::any_of(actor.inventory, is_key) ||
           std::ranges::any_of(actor.equipment.values,
                               [&](const auto& worn) { return worn && is_key(*worn); });
}

/// What is said, and the latch afterwards.
struct Turned {
    MessageKey key;
    Latch latch = Latch::Open;
};

Turned try_turn(Latch latch, Turn turn, bool has_lock, bool has_key) {
    const bool locked = latch == Latch::Locked;
    switch (turn) {
    case Turn::Open:
        if (locked) {
            return has_key ? Turned{"lock.unlocks_and_opens"_msg, Latch::Open}
                           : Turned{"lock.no_key"_msg, latch};
        }
        return {latch == Latch::Open ? "lock.already_open"_msg : "lock.opens"_msg, Latch::Open};
    case Turn::Close:
        return latch == Latch::Open ? Turned{"lock.closes"_msg, Latch::Closed}
                                    : Turned{"lock.already_closed"_msg, latch};
    case Turn::Lock:
        if (locked || !has_lock) {
            return {locked ? "lock.already_locked"_msg : "lock.none"_msg, latch};
        }
        return has_key ? Turned{"lock.locks"_msg, Latch::Locked}
                       : Turned{"lock.no_key_to_lock"_msg, latch};
    default:
        if (!locked) {
            return {"lock.not_locked"_msg, latch};
        }
        return has_key ? Turned{"lock.unlocks"_msg, Latch::Closed}
                       : Turned{"lock.no_key"_msg, latch};
    }
}

/// Says what happened, and gives the latch afterwards.
Latch turn_latch(World& world, const Character& actor, std::string_view name, Latch latch,
                 Turn turn, const content::Lock& lock, bool needs_no_key) {
    const Turned turned =
        try_turn(latch, turn, bool(lock.key), needs_no_key || holds_key(actor, lock.key));
    world.notify({.key = turned.key,
                  .to = turned.latch == latch ? world::Audience::Actor : world::Audience::Room,
                  .actor = actor.handle,
                  .item = lock.key,
                  .name = name});
    return turned.latch;
}

} // namespace

void turn_door(World& world, Character& actor, Direction direction, Turn turn) {
    const content::RoomPlan& plan = world.plan_of(actor);
    const content::Exit& exit = plan.exits[direction];
    const content::Door& door = *exit.door;
    const Latch before = latch_of(world, plan, direction);
    const Latch after = turn_latch(world, actor, door.name, before, turn, door.lock,
                                   door.is_inside && turn != Turn::Lock);
    if (after == before) {
        return;
    }
    const world::DoorState state{after, world.now + world.content().areas[plan.area].respawn};
    world.room(plan.id).doors[direction] = state;
    if (world.content().rooms[exit.to].exits[opposite(direction)].to == plan.id) {
        world.room(exit.to).doors[opposite(direction)] = state;
    }
}

void turn_lid(World& world, Character& actor, world::Item& item, Turn turn) {
    const content::ItemKind& kind = world.kind_of(item);
    if (!kind.container) {
        world.notify(about_item("container.is_not"_msg, actor, item.kind));
        return;
    }
    const Latch before = item.latch;
    item.latch = turn_latch(world, actor, kind.name, before, turn, kind.container->lock, false);
    if (item.latch != before) {
        world.mark_changed(actor);
        restock_later(world, world.plan_of(actor));
    }
}

void search(World& world, const Character& actor) {
    const content::RoomPlan& plan = world.plan_of(actor);
    bool found = false;
    for (const Direction direction : values_of<Direction>) {
        if (plan.exits[direction].to && !is_apparent(world, plan, direction)) {
            world.notify({.key = "door.found"_msg,
                          .actor = actor.handle,
                          .name = plan.exits[direction].door->name,
                          .direction = name_of(direction)});
            found = true;
        }
    }
    if (!found) {
        world.tell(actor, "door.nothing_found"_msg);
    }
}

} // namespace ninefold::play

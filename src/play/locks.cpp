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
struct LockResult {
    MessageKey key;
    Latch latch = Latch::Open;
};

LockResult try_lock_action(Latch latch, LockAction action, bool has_lock, bool has_key) {
    const bool locked = latch == Latch::Locked;
    switch (action) {
    case LockAction::Open:
        if (locked) {
            return has_key ? LockResult{"lock.unlocks_and_opens"_msg, Latch::Open}
                           : LockResult{"lock.no_key"_msg, latch};
        }
        return {latch == Latch::Open ? "lock.already_open"_msg : "lock.opens"_msg, Latch::Open};
    case LockAction::Close:
        return latch == Latch::Open ? LockResult{"lock.closes"_msg, Latch::Closed}
                                    : LockResult{"lock.already_closed"_msg, latch};
    case LockAction::Lock:
        if (locked || !has_lock) {
            return {locked ? "lock.already_locked"_msg : "lock.none"_msg, latch};
        }
        return has_key ? LockResult{"lock.locks"_msg, Latch::Locked}
                       : LockResult{"lock.no_key_to_lock"_msg, latch};
    default:
        if (!locked) {
            return {"lock.not_locked"_msg, latch};
        }
        return has_key ? LockResult{"lock.unlocks"_msg, Latch::Closed}
                       : LockResult{"lock.no_key"_msg, latch};
    }
}

/// Says what happened, and gives the latch afterwards.
Latch work_latch(World& world, const Character& actor, std::string_view name, Latch latch,
                 LockAction action, const content::Lock& lock, bool needs_no_key) {
    const LockResult result =
        try_lock_action(latch, action, bool(lock.key), needs_no_key || holds_key(actor, lock.key));
    world.notify({.key = result.key,
                  .to = result.latch == latch ? world::Audience::Actor : world::Audience::Room,
                  .actor = actor.handle,
                  .item = lock.key,
                  .name = name});
    return result.latch;
}

} // namespace

void work_door(World& world, Character& actor, Direction direction, LockAction action) {
    const content::RoomPlan& plan = world.plan_of(actor);
    const content::Exit& exit = plan.exits[direction];
    const content::Door& door = *exit.door;
    const Latch before = latch_of(world, plan, direction);
    const Latch after = work_latch(world, actor, door.name, before, action, door.lock,
                                   door.is_inside && action != LockAction::Lock);
    if (after == before) {
        return;
    }
    const world::DoorState state{after, world.now + world.content().areas[plan.area].respawn};
    world.room(plan.id).doors[direction] = state;
    if (world.content().rooms[exit.to].exits[opposite(direction)].to == plan.id) {
        world.room(exit.to).doors[opposite(direction)] = state;
    }
}

void work_lid(World& world, Character& actor, world::Item& item, LockAction action) {
    const content::ItemKind& kind = world.kind_of(item);
    if (!kind.container) {
        world.notify(about_item("container.is_not"_msg, actor, item.kind));
        return;
    }
    const Latch before = item.latch;
    item.latch = work_latch(world, actor, kind.name, before, action, kind.container->lock, false);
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

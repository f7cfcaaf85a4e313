#include "ninefold/play/locks.hpp"

#include "refusal.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/world/doors.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Direction;
using content::Latch;
using world::Character;
using world::World;

namespace {

std::optional<MessageKey> why_not(Latch latch, LockAction action, bool has_lock, bool has_key) {
    if (latch == Latch::Barred) {
        return "lock.barred"_msg;
    }
    const bool locked = latch == Latch::Locked;
    if (locked && !has_lock && !has_key &&
        (action == LockAction::Open || action == LockAction::Unlock)) {
        return "lock.no_keyhole"_msg;
    }
    const auto unless = [](bool possible, MessageKey key) {
        return possible ? std::nullopt : std::optional{key};
    };
    switch (action) {
    case LockAction::Open:
        return locked ? unless(has_key, "lock.no_key"_msg)
                      : unless(latch != Latch::Open, "lock.already_open"_msg);
    case LockAction::Close: return unless(latch == Latch::Open, "lock.already_closed"_msg);
    case LockAction::Lock:
        if (locked || !has_lock) {
            return locked ? "lock.already_locked"_msg : "lock.none"_msg;
        }
        return unless(has_key, "lock.no_key_to_lock"_msg);
    default: return locked ? unless(has_key, "lock.no_key"_msg) : "lock.not_locked"_msg;
    }
}

/// Gives the state that the action leaves a door or a lid in. When the action can't be done, it
/// tells the actor why and gives the state as it was.
Latch work_latch(World& world, const Character& actor, std::string_view name, Latch latch,
                 LockAction action, const content::Lock& lock, bool needs_no_key) {
    if (const std::optional<MessageKey> why = why_not(
            latch, action, bool(lock.key), needs_no_key || count_held(actor, lock.key) > 0)) {
        const content::ItemKind* key = world.content().items.find(lock.key);
        world.send(
            {.key = *why,
             .actor = actor.handle,
             .values = {.item = key ? text::Value{key->name} : text::Value{}, .name = name}});
        return latch;
    }
    if (action == LockAction::Open) {
        return Latch::Open;
    }
    return action == LockAction::Lock ? Latch::Locked : Latch::Closed;
}

bool has_fight_beside(const World& world, const content::RoomPlan& plan, Direction direction) {
    return !world.room(plan.id).fighters.empty() ||
           !world.room(plan.exits[direction].to).fighters.empty();
}

/// Tells a room that one of its doors has gone back to how it starts.
struct DoorReturn {
    static constexpr std::string_view name = "door's return";
    Direction direction = Direction::North;

    void run(World& world, const world::Present& present) const {
        world::DoorState& state = present.room->doors[direction];
        const content::RoomPlan* plan = world.content().rooms.find(present.room->id);
        if (world.now < state.until) {
            // Someone has worked the door again since this timer was set.
            world.agenda.at(state.until, {.room = present.room->id}, *this);
            return;
        }
        if (plan && state.latch == Latch::Barred && has_fight_beside(world, *plan, direction)) {
            state.until = world.now + world.content().areas[plan->area].respawn;
            world.agenda.at(state.until, {.room = plan->id}, *this);
            return;
        }
        const world::DoorState left = std::exchange(state, {});
        if (!plan || !plan->exits[direction].door || left.until == long_ago) {
            return;
        }
        if (const Latch starts = latch_of(world, *plan, direction); starts != left.latch) {
            world.emit(plan->id, world::DoorChanged{{}, direction, left.latch, starts});
        }
    }
};

/// Sets one side of a door. Each side has at most one timer, however often the door is worked.
void leave_door(World& world, Id<content::RoomPlan> room, Direction direction,
                const world::DoorState& state) {
    if (std::exchange(world.room(room).doors[direction], state).until <= world.now) {
        world.agenda.at(state.until, {.room = room}, DoorReturn{direction});
    }
}

} // namespace

void work_door(World& world, Character& actor, Direction direction, LockAction action) {
    const content::RoomPlan& plan = world.plan_of(actor);
    const content::Door& door = *plan.exits[direction].door;
    const Latch before = latch_of(world, plan, direction);
    const Latch after = work_latch(world, actor, door.name, before, action, door.lock,
                                   door.is_inside && action != LockAction::Lock);
    if (after != before &&
        (after != Latch::Open ||
         !world.attempt(actor, {.cue = content::Cue::Open, .direction = direction}).refused)) {
        set_door(world, plan, direction, after, actor.handle);
    }
}

void set_door(World& world, const content::RoomPlan& plan, Direction direction, Latch latch,
              world::CharacterHandle actor) {
    const Latch before = latch_of(world, plan, direction);
    const world::DoorState state{latch, world.now + world.content().areas[plan.area].respawn};
    leave_door(world, plan.id, direction, state);
    if (before != latch) {
        world.emit(plan.id, world::DoorChanged{actor, direction, before, latch});
    }

    const content::RoomPlan& behind = world.content().rooms[plan.exits[direction].to];
    const Direction back = opposite(direction);
    if (behind.exits[back].to == plan.id && behind.exits[back].door) {
        const Latch before_there = latch_of(world, behind, back);
        leave_door(world, behind.id, back, state);
        if (before_there != latch) {
            world.emit(behind.id, world::DoorChanged{actor, back, before_there, latch, true});
        }
    }
}

void settle_doors(World& world, const content::RoomPlan& before, const content::RoomPlan& plan) {
    const Instant latest = world.now + world.content().areas[plan.area].respawn;
    for (const Direction direction : values_of<Direction>) {
        world::DoorState& state = world.room(plan.id).doors[direction];
        const content::Door* door = plan.exits[direction].door.get();
        const content::Door* old = before.exits[direction].door.get();
        if (door && old && old->lock.key && !door->lock.key && state.latch == Latch::Locked) {
            state.latch = Latch::Closed;
        }
        if (state.until > latest) {
            state.until = latest;
            world.agenda.at(latest, {.room = plan.id}, DoorReturn{direction});
        }
    }
}

void work_lid(World& world, Character& actor, world::Item& item, LockAction action) {
    const content::ItemKind& kind = world.kind_of(item);
    if (!kind.container) {
        world.send(about_item("container.is_not"_msg, actor, kind));
        return;
    }
    const Latch before = item.latch;
    const Latch after =
        work_latch(world, actor, kind.name, before, action, kind.container->lock, false);
    if (after != before &&
        (after != Latch::Open || !is_refused(world, actor, content::Cue::Open, item))) {
        item.latch = after;
        restock_later(world, world.plan_of(actor));
        world.emit(actor, world::LidChanged{actor.handle, item, before, item.latch});
    }
}

void search(World& world, const Character& actor) {
    const content::RoomPlan& plan = world.plan_of(actor);
    bool found = false;
    for (const Direction direction : values_of<Direction>) {
        if (plan.exits[direction].to && !is_apparent(world, plan, direction)) {
            world.send({.key = "door.found"_msg,
                        .actor = actor.handle,
                        .values = {.name = plan.exits[direction].door->name,
                                   .direction = name_of(direction)}});
            found = true;
        }
    }
    if (!found) {
        world.tell(actor, "door.nothing_found"_msg);
    }
}

} // namespace ninefold::play

#include "ninefold/play/locks.hpp"

#include "refusal.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/world/doors.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Exit;
using content::Latch;
using world::Character;
using world::World;

namespace {

std::optional<MessageKey> why_not(Latch latch, LockAction action, const content::Lock& lock,
                                  bool has_key) {
    const bool has_lock = bool(lock.key);
    if (latch == Latch::Barred) {
        return "lock.barred"_msg;
    }
    const bool locked = latch == Latch::Locked;
    if (locked && !has_lock && !has_key &&
        (action == LockAction::Open || action == LockAction::Unlock)) {
        return lock.pick_level ? "lock.keyless"_msg : "lock.no_keyhole"_msg;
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
    if (const std::optional<MessageKey> why =
            why_not(latch, action, lock, needs_no_key || count_held(actor, lock.key) > 0)) {
        const content::ItemKind* key = world.content().items.find(lock.key);
        world.send(
            {.key = *why,
             .actor = actor.handle,
             .values = {.item = key ? text::Value{key->name} : text::Value{}, .name = name}});
        if (latch == Latch::Locked && lock.pick_level &&
            (action == LockAction::Open || action == LockAction::Unlock) &&
            world.content().game.offers("pick")) {
            world.tell(actor, "lock.pickable"_msg);
        }
        return latch;
    }
    if (action == LockAction::Open) {
        return Latch::Open;
    }
    return action == LockAction::Lock ? Latch::Locked : Latch::Closed;
}

bool has_fight_beside(const World& world, const content::RoomPlan& plan, content::Way way) {
    return !world.room(plan.id).fighters.empty() ||
           !world.room(plan.exits[way].to).fighters.empty();
}

/// Tells a room that one of its doors has gone back to how it starts.
struct DoorReturn {
    static constexpr std::string_view name = "door's return";
    content::Way direction;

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
        if (const Latch starts = latch_of(world, *plan, plan->exits[direction]);
            starts != left.latch) {
            world.emit(plan->id, world::DoorChanged{{}, direction, left.latch, starts});
        }
    }

    NINEFOLD_FIELDS(direction)
};

/// Sets one side of a door. Each side has at most one timer, however often the door is worked.
void leave_door(World& world, Id<content::RoomPlan> room, content::Way direction,
                const world::DoorState& state) {
    if (std::exchange(world.room(room).doors[direction], state).until <= world.now) {
        world.agenda.at(state.until, {.room = room}, DoorReturn{direction});
    }
}

/// The way back through the same door. Null if the door has only one side.
const Exit* other_side(const World& world, const Exit& exit) {
    const Exit& back = world.content().rooms[exit.to].exits[exit.back];
    return back.door && !back.door->one_sided && !exit.door->one_sided ? &back : nullptr;
}

void limit_wait(World& world, Id<content::RoomPlan> room, content::Way direction, Instant latest) {
    auto& doors = world.room(room).doors;
    if (const auto left = doors.find(direction);
        left != doors.end() && left->second.until > latest) {
        left->second.until = latest;
        world.agenda.at(latest, {.room = room}, DoorReturn{direction});
    }
}

/// A door's or a container's lock, as picking sees it.
struct Fastening {
    std::string_view name;
    const content::Lock* lock = nullptr;
    Latch latch = Latch::Open;
};

/// It has no `lock` if the thing has gone.
Fastening fastening_of(World& world, Character& actor, const world::Busy& job) {
    if (const Exit& exit = world.plan_of(actor).exits[job.way]; exit.door) {
        return {exit.door->name, &exit.door->lock, latch_of(world, world.plan_of(actor), exit)};
    }
    const world::Item* item = item_at_hand(world, actor, job.item);
    const content::ItemKind* kind = item ? &world.kind_of(*item) : nullptr;
    return kind && kind->container ? Fastening{kind->name, &kind->container->lock, item->latch}
                                   : Fastening{};
}

double picking_chance(const World& world, const Character& actor, const content::Lock& lock) {
    return world.figures().picking.chance.at(actor.level - lock.pick_level.value_or(0)) +
           actor.modifier(content::Modifier::Picking);
}

void set_lid(World& world, const Character& actor, world::Item& item, Latch latch) {
    const Latch before = std::exchange(item.latch, latch);
    restock_later(world, world.plan_of(actor));
    world.emit(actor, world::LidChanged{actor.handle, item, before, latch});
}

} // namespace

void work_door(World& world, Character& actor, const Exit& exit, LockAction action) {
    const content::RoomPlan& plan = world.plan_of(actor);
    const content::Door& door = *exit.door;
    const Latch before = latch_of(world, plan, exit);
    const Latch after = work_latch(world, actor, door.name, before, action, door.lock,
                                   door.is_inside && action != LockAction::Lock);
    if (after != before &&
        (after != Latch::Open ||
         !world.attempt(actor, {.cue = content::Cue::Open, .direction = exit.way}).refused)) {
        set_door(world, plan, exit, after, actor.handle);
    }
}

void set_door(World& world, const content::RoomPlan& plan, const Exit& exit, Latch latch,
              world::CharacterHandle actor) {
    const world::DoorState state{latch, world.now + world.content().areas[plan.area].respawn};
    const auto set_side = [&](const content::RoomPlan& room, const Exit& side, bool from_behind) {
        const Latch before = latch_of(world, room, side);
        leave_door(world, room.id, side.way, state);
        if (before != latch) {
            world.emit(room.id, world::DoorChanged{actor, side.way, before, latch, from_behind});
        }
    };
    set_side(plan, exit, false);
    if (const Exit* back = other_side(world, exit)) {
        set_side(world.content().rooms[exit.to], *back, true);
    }
}

void settle_doors(World& world, const content::RoomPlan& before, const content::RoomPlan& plan) {
    const Instant latest = world.now + world.content().areas[plan.area].respawn;
    for (auto& [direction, state] : world.room(plan.id).doors) {
        const Exit& exit = plan.exits[direction];
        const content::Door* door = exit.door.get();
        const content::Door* old = before.exits[direction].door.get();
        if (door && old && old->lock.key && !door->lock.key && state.latch == Latch::Locked) {
            state.latch = Latch::Closed;
        }
        limit_wait(world, plan.id, direction, latest);
        // The other side can be in an area with a longer time, and must keep in step.
        if (const Exit* back = door ? other_side(world, exit) : nullptr) {
            limit_wait(world, exit.to, back->way, latest);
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
        set_lid(world, actor, item, after);
    }
}

world::Refusal picking_refusal(World& world, Character& actor, const world::Busy& job) {
    const Fastening fastening = fastening_of(world, actor, job);
    const auto because = [&](MessageKey key) {
        return world::Message{
            .key = key, .actor = actor.handle, .values = {.name = fastening.name}};
    };
    if (!fastening.lock) {
        return because("lock.not_here"_msg);
    }
    if (fastening.latch != Latch::Locked) {
        return because(fastening.latch == Latch::Barred ? "lock.barred"_msg
                                                        : "lock.not_locked"_msg);
    }
    if (!fastening.lock->pick_level) {
        return because("lock.pickproof"_msg);
    }
    return picking_chance(world, actor, *fastening.lock) > 0 ? world::Refusal{}
                                                             : because("lock.too_hard"_msg);
}

void try_lock(World& world, Character& actor, const world::Busy& job) {
    const bool gives = world.dice().chance(
        rules::Roll::Action, picking_chance(world, actor, *fastening_of(world, actor, job).lock));
    world.tell(actor, gives ? "lock.picked"_msg : "lock.resists"_msg);
    if (gives && job.way) {
        set_door(world, world.plan_of(actor), world.plan_of(actor).exits[job.way], Latch::Closed,
                 actor.handle);
    } else if (gives) {
        set_lid(world, actor, *item_at_hand(world, actor, job.item), Latch::Closed);
    }
}

void search(World& world, const Character& actor) {
    const content::RoomPlan& plan = world.plan_of(actor);
    bool found = false;
    for (const Exit& exit : plan.exits) {
        if (!is_apparent(world, actor, plan, exit) && exists_for(world, actor, plan, exit)) {
            world.send({.key = "door.found"_msg,
                        .actor = actor.handle,
                        .values = {.name = exit.door->name, .direction = exit.way.name()}});
            found = true;
        }
    }
    if (!found) {
        world.tell(actor, "door.nothing_found"_msg);
    }
}

} // namespace ninefold::play

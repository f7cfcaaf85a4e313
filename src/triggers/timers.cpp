// A timer is set when a player comes near, and lapses at the first tick that finds none, so rooms
// that no one is near cost nothing.

#include "timers.hpp"

#include "firing.hpp"
#include "world_changes.hpp"

#include "ninefold/combat/script.hpp"
#include "ninefold/world/calendar.hpp"

#include <algorithm>

namespace ninefold::triggers {
namespace {

using content::Cue;
using world::Occasion;
using world::World;

Occasion timer_occasion(Id<content::RoomPlan> room, world::CharacterHandle holder) {
    return {.cue = Cue::Timer, .room = room, .subject = holder, .for_room = !holder};
}

world::TriggerUse use_of(const Bearer& bearer, const content::Trigger& trigger) {
    world::TriggerUse use{trigger.key, bearer.roles.self, bearer.roles.actor};
    if (use.bearer.item != 0 && !use.target) {
        use.bearer.place = bearer.roles.room.symbol;
    }
    return use;
}

bool should_run(const World& world, const Bearer& bearer, const content::Trigger& trigger) {
    const auto has_players = [&](Id<content::RoomPlan> room) {
        return !world.room(room).players.empty();
    };
    return trigger.on.has(Cue::Timer) &&
           (trigger.always || has_players(bearer.roles.room) ||
            (bearer.kind != Bearer::Kind::area &&
             std::ranges::any_of(world.content().rooms[bearer.roles.room].exits, has_players,
                                 &content::Exit::to)));
}

Instant next_due(const World& world, const content::Trigger& trigger) {
    return trigger.period > Duration{} ? world.now + trigger.period : world::next_hour(world);
}

/// Calls `visit(bearer, trigger)` for each timer that should be running.
void for_each_timer(const World& world, const Occasion& occasion, const auto& visit) {
    for (const Bearer& bearer : bearers_for(world, occasion)) {
        for (const content::Trigger& trigger : *bearer.triggers) {
            if (should_run(world, bearer, trigger)) {
                visit(bearer, trigger);
            }
        }
    }
}

struct TimerDue {
    static constexpr std::string_view name = "trigger's timer";
    Id<content::RoomPlan> room;
    world::TriggerUse use;

    /// A character's timer goes where it does, and an area's wherever a player is in it.
    [[nodiscard]] Id<content::RoomPlan> present_room(const World& world) const {
        if (use.target) {
            const world::Character* holder = world.characters.find(use.target);
            return holder ? holder->room : Id<content::RoomPlan>{};
        }
        const content::RoomPlan* plan = world.content().rooms.find(room);
        if (plan && plan->area.symbol == use.bearer.place && world.room(room).players.empty()) {
            Id<content::RoomPlan> first;
            for (const auto& [key, handle] : world.roster) {
                const Id<content::RoomPlan> there = world.characters[handle].room;
                if (there && world.content().rooms[there].area == plan->area &&
                    (!first || there < first)) {
                    first = there;
                }
            }
            return first ? first : room;
        }
        return room;
    }

    void run(World& world, const world::Present& /*present*/) const {
        Occasion occasion = timer_occasion(present_room(world), use.target);
        occasion.for_subject = bool(use.target);
        std::optional<std::pair<Bearer, const content::Trigger*>> own;
        for_each_timer(world, occasion, [&](const Bearer& bearer, const content::Trigger& trigger) {
            if (use_of(bearer, trigger) == use) {
                own = {bearer, &trigger};
            }
        });
        if (!own) {
            world.triggers.timers.erase(use);
            return;
        }
        world.agenda.at(next_due(world, *own->second), {}, TimerDue{occasion.room, use});
        if (const std::optional<world::Firing> firing =
                consider(world, own->first, *own->second, occasion)) {
            combat::run_trigger(world, *firing, change_world);
        }
    }

    NINEFOLD_FIELDS(room, use)
};

struct StartTimers {
    static constexpr std::string_view name = "start of timers";
    Occasion occasion;

    void run(World& world, const world::Present& /*present*/) const {
        for_each_timer(world, occasion, [&](const Bearer& bearer, const content::Trigger& trigger) {
            if (const world::TriggerUse use = use_of(bearer, trigger);
                world.triggers.timers.insert(use).second) {
                world.agenda.at(next_due(world, trigger), {}, TimerDue{occasion.room, use});
            }
        });
    }
};

} // namespace

void wake_timers(const World& world, Id<content::RoomPlan> room, world::CharacterHandle holder,
                 world::Agenda& agenda) {
    const Occasion occasion = timer_occasion(room, holder);
    bool any_unset = false;
    for_each_timer(world, occasion, [&](const Bearer& bearer, const content::Trigger& trigger) {
        any_unset = any_unset || !world.triggers.timers.contains(use_of(bearer, trigger));
    });
    if (any_unset) {
        agenda.soon({}, StartTimers{occasion});
    }
}

} // namespace ninefold::triggers

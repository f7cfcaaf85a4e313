#include "ninefold/world/effects.hpp"

#include "ninefold/rules/damage.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

using content::Effect;

bool disables(const Effect& effect) {
    return effect.traits.states.has_any(content::helpless_states);
}

void announce(World& world, const Character& bearer, const text::Template& line) {
    // Nothing is said of one who has fallen until its death line.
    if (!bearer.is_fallen()) {
        world.notify(
            {.line = &line, .to = Audience::Room, .actor = bearer.handle, .target = bearer.handle});
    }
}

void schedule_effect(World& world, const Character& bearer, const ActiveEffect& active) {
    if (active.ends != never) {
        // Just after, so that a round due at that very time ends it at the right phase.
        world.timers.add(active.ends + Duration{1},
                         {.kind = Timer::Kind::EffectEnd, .character = bearer.handle});
    }
    if (active.next_tick != never && bearer.room) {
        wake_room(world, world.room_of(bearer), active.next_tick);
    }
}

ActiveEffect fresh_effect(const World& world, const Effect& effect,
                          const Application& application) {
    ActiveEffect active{.kind = effect.id,
                        .source = application.source,
                        .power = application.power,
                        .ends_in = world.phase};
    const std::optional<Duration> duration =
        application.duration ? application.duration : effect.duration;
    if (duration && *duration != Duration::max()) {
        active.ends = world.now + *duration;
    }
    if (effect.tick) {
        active.next_tick = world.now;
    }
    if (effect.ward) {
        active.pool = effect.ward->pool.at(application.power);
    }
    return active;
}

void renew(ActiveEffect& active, const ActiveEffect& fresh, const Effect& effect) {
    if (effect.stacking == content::Stacking::Stack) {
        active.stacks = std::min(active.stacks + 1, effect.max_stacks);
    }
    if (fresh.ends >= active.ends) {
        active.ends = fresh.ends;
        active.ends_in = fresh.ends_in;
    }
    if (fresh.power.level >= active.power.level) {
        active.power = fresh.power;
        active.source = fresh.source;
    }
    active.pool = std::max(active.pool, fresh.pool);
}

/// Ends, one by one, the effects that `is_over` picks; ending one may add another.
template <class Test>
void end_effects_if(World& world, Character& bearer, Test is_over) {
    std::vector<Id<Effect>> over;
    for (const ActiveEffect& active : bearer.effects) {
        if (is_over(active)) {
            over.push_back(active.kind);
        }
    }
    for (const Id<Effect> id : over) {
        end_effect(world, bearer, id);
    }
}

void tick(World& world, Character& bearer, const ActiveEffect& active, const content::Tick& plan) {
    Ticked event{bearer.handle, active.source, active.kind, plan.damage.is_zero()};
    if (event.heals) {
        event.amount = rules::damage_dealt(plan.heal.at(active.power) * active.stacks, false);
        restore(world, bearer, content::Vital::Health, event.amount);
    } else {
        const double harm = plan.damage.at(active.power) * active.stacks;
        event.amount =
            rules::damage_dealt(rules::plus_percent(harm, -resistance(bearer, plan.type)), false);
        wound(world, bearer, event.amount, active.source);
    }
    world.emit(bearer.room, event);
}

bool owes_a_tick(const ActiveEffect& active) {
    return active.next_tick < active.ends;
}

} // namespace

const ActiveEffect* find_effect(const Character& bearer, Id<Effect> effect) {
    const auto found = std::ranges::find(bearer.effects, effect, &ActiveEffect::kind);
    return found == bearer.effects.end() ? nullptr : &*found;
}

bool apply_effect(World& world, Character& bearer, Id<Effect> id, const Application& application) {
    const Effect* effect = world.content().effects.find(id);
    if (!effect || bearer.is_fallen()) {
        return false;
    }
    // The helpless are immune too, or a second stun could outlast the first and never let go.
    if (disables(*effect) && (bearer.is(content::State::Steadied) || bearer.is_helpless())) {
        return false;
    }
    const bool is_new = find_effect(bearer, id) == nullptr;
    if (!is_new && effect->stacking == content::Stacking::Ignore) {
        return false;
    }
    recover(world, bearer);
    const ActiveEffect fresh = fresh_effect(world, *effect, application);
    if (is_new) {
        end_effects_if(world, bearer, [&](const ActiveEffect& other) {
            const Effect* rival = world.content().effects.find(other.kind);
            return rival && !effect->group.empty() && rival->group == effect->group;
        });
        bearer.effects.push_back(fresh);
        announce(world, bearer, effect->starts);
    } else {
        renew(*std::ranges::find(bearer.effects, id, &ActiveEffect::kind), fresh, *effect);
    }
    refresh_sheet(world, bearer);
    schedule_effect(world, bearer, fresh);
    world.mark_changed(bearer);
    return true;
}

void end_effect(World& world, Character& bearer, Id<Effect> id) {
    const auto found = std::ranges::find(bearer.effects, id, &ActiveEffect::kind);
    if (found == bearer.effects.end()) {
        return;
    }
    recover(world, bearer);
    const Application aftermath{found->source, found->power};
    bearer.effects.erase(found);
    refresh_sheet(world, bearer);
    world.mark_changed(bearer);
    if (const Effect* effect = world.content().effects.find(id)) {
        announce(world, bearer, effect->ends);
        if (effect->traits.states.has_any({content::State::Hidden, content::State::Sneaking}) ||
            disables(*effect)) {
            alert_room(world, bearer);
        }
        apply_effect(world, bearer, effect->then, aftermath);
        if (disables(*effect)) {
            apply_effect(world, bearer, world.content().game.effects.steadied, aftermath);
        }
    }
}

void end_state(World& world, Character& bearer, content::State state) {
    if (bearer.is(state)) {
        end_effects_if(world, bearer, [&](const ActiveEffect& active) {
            const Effect* effect = world.content().effects.find(active.kind);
            return effect && effect->traits.states.has(state);
        });
    }
}

void expire_effects(World& world, Character& bearer) {
    end_effects_if(world, bearer, [&](const ActiveEffect& active) {
        return std::pair{active.ends, active.ends_in} <= std::pair{world.now, world.phase} &&
               !owes_a_tick(active);
    });
}

void clear_effects(World& world, Character& bearer) {
    bearer.effects.clear();
    refresh_sheet(world, bearer);
    world.mark_changed(bearer);
}

void tick_effects(World& world, Character& bearer) {
    const Duration period = world.figures().timing.round;
    for (ActiveEffect& active : bearer.effects) {
        if (active.next_tick > world.now || !owes_a_tick(active) || bearer.is_fallen()) {
            continue;
        }
        // Ticks keep to their own beat, whichever room's round applies them. Those that a stall
        // skipped are dropped.
        active.next_tick += period * ((world.now - active.next_tick) / period + 1);
        const Effect* effect = world.content().effects.find(active.kind);
        if (effect && effect->tick) {
            tick(world, bearer, active, *effect->tick);
        }
    }
}

void schedule_effects(World& world, const Character& bearer) {
    for (const ActiveEffect& active : bearer.effects) {
        schedule_effect(world, bearer, active);
    }
}

Instant next_tick(const Character& bearer) {
    Instant soonest = never;
    for (const ActiveEffect& active : bearer.effects) {
        if (owes_a_tick(active)) {
            soonest = std::min(soonest, active.next_tick);
        }
    }
    return soonest;
}

} // namespace ninefold::world

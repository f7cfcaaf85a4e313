#include "ninefold/world/effects.hpp"

#include "ninefold/rules/damage.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <span>

namespace ninefold::world {
namespace {

using content::Effect;

bool disables(const Effect& effect) {
    return effect.traits.states.has_any(content::helpless_states);
}

struct EffectExpiry {
    static constexpr std::string_view name = "effect's end";

    void run(World& world, const Present& present) const { expire_effects(world, *present.actor); }
};

void schedule_effect(World& world, const Character& bearer, const ActiveEffect& active) {
    if (active.ends != never) {
        // Just after, so that a round due at that very time ends it at the right phase.
        world.agenda.at(active.ends + Duration{1}, {.actor = bearer.handle}, EffectExpiry{});
    }
    if (active.next_tick != never && bearer.room) {
        wake_room(world, world.room_of(bearer), active.next_tick);
    }
}

ActiveEffect fresh_effect(const World& world, const Character& bearer, const Effect& effect,
                          const Application& application) {
    ActiveEffect active{.kind = effect.id,
                        .source = application.source,
                        .power = application.power,
                        .ends_in = world.phase,
                        .from_sparring =
                            application.from_sparring || spars(world, application.source, bearer)};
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
        active.from_sparring = fresh.from_sparring;
    }
    active.pool = std::max(active.pool, fresh.pool);
}

template <class Test>
std::vector<Id<Effect>> effects_where(const Character& bearer, Test test) {
    std::vector<Id<Effect>> found;
    for (const ActiveEffect& active : bearer.effects) {
        if (test(active)) {
            found.push_back(active.kind);
        }
    }
    return found;
}

/// An effect that is to follow one that has ended. It waits until that change is complete.
struct FollowOn {
    Id<Effect> effect;
    Application application;
};
using FollowOns = std::vector<FollowOn>;

/// Counts a recovery from being helpless, and gives the immunity that follows it. An NPC's tier can
/// make that longer each time (W8).
FollowOn steady(const World& world, Character& bearer, Application aftermath) {
    const Id<Effect> steadied = world.content().game.effects.steadied;
    const std::optional<Duration> usual = world.content().effects[steadied].duration;
    const content::NpcKind* kind = world.kind_of(bearer);
    if (kind && usual && bearer.fight.engaged) {
        const Duration growth = world.content().tiers[kind->tier].steadied_growth;
        aftermath.duration = *usual + growth * bearer.fight.recoveries++;
    }
    return {steadied, aftermath};
}

void remove_effect(World& world, Character& bearer, Id<Effect> id, FollowOns& follow_ons) {
    const auto found = std::ranges::find(bearer.effects, id, &ActiveEffect::kind);
    if (found == bearer.effects.end()) {
        return;
    }
    recover(world, bearer);
    const Application aftermath{found->source, found->power, {}, found->from_sparring};
    bearer.effects.erase(found);
    refresh_sheet(world, bearer);
    if (const Effect* effect = world.content().effects.find(id)) {
        world.emit(bearer, EffectEnded{bearer.handle, id});
        if (effect->then) {
            follow_ons.push_back({effect->then, aftermath});
        }
        if (disables(*effect)) {
            follow_ons.push_back(steady(world, bearer, aftermath));
        }
    }
}

/// Ends the other effects of its group. None is followed by one of that group, which would only
/// replace the newcomer in its turn.
void make_way_for(World& world, Character& bearer, const Effect& effect, FollowOns& follow_ons) {
    const auto is_rival = [&](Id<Effect> id) {
        const Effect* other = world.content().effects.find(id);
        return other && !effect.group.empty() && other->group == effect.group;
    };
    FollowOns added;
    for (const Id<Effect> rival :
         effects_where(bearer, [&](const ActiveEffect& active) { return is_rival(active.kind); })) {
        remove_effect(world, bearer, rival, added);
    }
    std::ranges::copy_if(added, std::back_inserter(follow_ons),
                         [&](const FollowOn& next) { return !is_rival(next.effect); });
}

bool add_effect(World& world, Character& bearer, Id<Effect> id, const Application& application,
                FollowOns& follow_ons) {
    const Effect* effect = world.content().effects.find(id);
    if (!effect || bearer.is_fallen() || is_immune(bearer, *effect)) {
        return false;
    }
    const bool is_new = find_effect(bearer, id) == nullptr;
    if (!is_new && effect->stacking == content::Stacking::Ignore) {
        return false;
    }
    recover(world, bearer);
    const ActiveEffect fresh = fresh_effect(world, bearer, *effect, application);
    if (is_new) {
        make_way_for(world, bearer, *effect, follow_ons);
        bearer.effects.push_back(fresh);
        // Before the sheet changes, so that someone who starts to hide is still named in its line.
        world.emit(bearer, EffectStarted{bearer.handle, id});
    } else {
        renew(*std::ranges::find(bearer.effects, id, &ActiveEffect::kind), fresh, *effect);
    }
    refresh_sheet(world, bearer);
    schedule_effect(world, bearer, fresh);
    return true;
}

/// One may replace another effect and so add more. Each is applied once, so every chain ends.
void apply_follow_ons(World& world, Character& bearer, FollowOns& follow_ons) {
    for (std::size_t place = 0; place < follow_ons.size(); ++place) {
        const FollowOn next = follow_ons[place];
        if (std::ranges::count(std::span(follow_ons).first(place), next.effect,
                               &FollowOn::effect) == 0) {
            add_effect(world, bearer, next.effect, next.application, follow_ons);
        }
    }
}

template <class Test>
void end_effects_if(World& world, Character& bearer, Test is_over) {
    for (const Id<Effect> id : effects_where(bearer, is_over)) {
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
        wound(world, bearer, event.amount, active.source, active.from_sparring);
    }
    world.emit(bearer.room, event);
}

bool owes_a_tick(const ActiveEffect& active) {
    return active.next_tick < active.ends;
}

} // namespace

bool is_immune(const Character& bearer, const Effect& effect) {
    // The helpless are immune too, or a second stun could outlast the first and never let go.
    return disables(effect) && (bearer.is(content::State::Steadied) || bearer.is_helpless());
}

const ActiveEffect* find_effect(const Character& bearer, Id<Effect> effect) {
    const auto found = std::ranges::find(bearer.effects, effect, &ActiveEffect::kind);
    return found == bearer.effects.end() ? nullptr : &*found;
}

bool apply_effect(World& world, Character& bearer, Id<Effect> id, const Application& application) {
    FollowOns follow_ons;
    const bool took_hold = add_effect(world, bearer, id, application, follow_ons);
    apply_follow_ons(world, bearer, follow_ons);
    return took_hold;
}

void end_effect(World& world, Character& bearer, Id<Effect> id) {
    FollowOns follow_ons;
    remove_effect(world, bearer, id, follow_ons);
    apply_follow_ons(world, bearer, follow_ons);
}

void remove_stacks(World& world, Character& bearer, Id<Effect> effect, int stacks) {
    if (stacks_of(bearer, effect) <= stacks) {
        end_effect(world, bearer, effect);
        return;
    }
    recover(world, bearer);
    std::ranges::find(bearer.effects, effect, &ActiveEffect::kind)->stacks -= stacks;
    refresh_sheet(world, bearer);
}

int stacks_of(const Character& bearer, Id<Effect> effect) {
    const ActiveEffect* active = find_effect(bearer, effect);
    return active ? active->stacks : 0;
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

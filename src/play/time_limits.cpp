#include "ninefold/play/time_limits.hpp"

#include "ninefold/play/population.hpp"
#include "ninefold/world/clock.hpp"

#include <algorithm>

namespace ninefold::play {

using world::World;

namespace {

/// Says whether `end` had to be brought forward.
bool limit_to(Instant& end, Instant now, Duration longest) {
    const bool too_far = longest != Duration::max() && end > now + longest;
    if (too_far) {
        end = now + longest;
    }
    return too_far;
}

bool limit_effect(const World& world, world::ActiveEffect& active, const content::Effect& effect) {
    const bool stacks = effect.stacking == content::Stacking::Stack;
    active.stacks = std::min(active.stacks, stacks ? effect.max_stacks : 1);
    const bool ends_sooner = limit_to(active.ends, world.now, effect.longest);
    const bool ticks_sooner =
        effect.tick && limit_to(active.next_tick, world.now, world.figures().timing.round);
    return ends_sooner || ticks_sooner;
}

} // namespace

bool limit_waits(const World& world, world::Character& character) {
    const content::Catalogue& catalogue = world.content();
    for (auto& [kind, ready] : character.ability_cooldowns) {
        if (const content::Ability* ability = catalogue.abilities.find(kind)) {
            limit_to(ready, world.now, ability->cooldown);
        }
    }
    for (auto& [kind, ready] : character.proc_cooldowns) {
        if (const content::Cooldown* cooldown = catalogue.cooldowns.find(kind)) {
            limit_to(ready, world.now, cooldown->duration);
        }
    }
    bool changed = false;
    for (world::ActiveEffect& active : character.effects) {
        if (const content::Effect* effect = catalogue.effects.find(active.kind)) {
            changed = limit_effect(world, active, *effect) || changed;
        }
    }
    return changed;
}

void limit_waits(World& world, world::Room& room) {
    const rules::WorldRules& figures = world.figures();
    for (world::Item& item : room.items) {
        if (item.decays != never && limit_to(item.decays, world.now, figures.timing.litter)) {
            schedule_decay(world, room.id, item.decays);
        }
    }
    for (world::Corpse& corpse : room.corpses) {
        limit_to(corpse.owned_until, world.now, figures.death.corpse_owned);
        // A player's corpse holds its coins, which no edit should take from it.
        if (!corpse.of_player && limit_to(corpse.decays, world.now, figures.timing.corpse)) {
            schedule_decay(world, room.id, corpse.decays);
        }
    }
    if (room.clock.next_round != never) {
        restart_clock(world, room);
    }
}

} // namespace ninefold::play

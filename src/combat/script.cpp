#include "ninefold/combat/script.hpp"

#include "actions.hpp"
#include "performance.hpp"

#include "ninefold/combat/signs.hpp"
#include "ninefold/combat/trace.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/speech.hpp"
#include "ninefold/world/sheet.hpp"

#include <fmt/core.h>

namespace ninefold::combat {
namespace {

using world::Roles;

/// Why a trigger does not run; empty if it does.
Unmet roll_against(World& world, const content::Trigger& trigger, const Roles& roles,
                   const Character* bearer, double chance) {
    if (bearer && bearer->level < trigger.from_level) {
        return {"from_level"};
    }
    for (const Id<content::Cooldown> cooldown : trigger.cooldowns) {
        if (bearer && world::ready_at(bearer->proc_cooldowns, cooldown) > world.now) {
            return {"cooldowns"};
        }
    }
    if (const Unmet unmet =
            trigger.when ? first_unmet(world, *trigger.when, roles, &world.dice()) : Unmet{}) {
        return unmet;
    }
    return world.dice().chance(rules::Roll::Proc, chance) ? Unmet{} : Unmet{"chance"};
}

/// Does some work as one link of a chain, so that whatever it sets off is the next.
void as_link(World& world, const world::Chain& chain, const content::Origin& origin,
             Id<content::RoomPlan> room, const auto& work) {
    const rules::TriggerLimits& limits = world.figures().triggers;
    int& spent = world.triggers.spent[chain.number];
    // A cycle can go by way of work that is no trigger's doing, such as an NPC looking for enemies,
    // and so begin a new chain each time round. No honest run of tasks is nearly this long.
    constexpr int most_hops = 500;
    const int hops = world.agenda.chain.hops;
    if (spent <= limits.actions && (chain.depth > limits.depth || hops > most_hops)) {
        spent = limits.actions + 1;
        report_stopped(world, room, origin, fmt::format("its chain is over {} deep", limits.depth));
    }
    if (spent <= limits.actions) {
        const world::Chain outer =
            std::exchange(world.agenda.chain, {chain.number, chain.depth, world.now, hops});
        work();
        world.agenda.chain = outer;
    }
}

/// After a wait, someone who has left, died or quit is no longer there to be acted on.
void forget_those_gone(const World& world, world::Stretch& stretch) {
    const auto has_gone = [&](CharacterHandle handle, std::uint32_t moves) {
        const Character* one = world.characters.find(handle);
        return handle && (!one || one->moves != moves || one->is_fallen());
    };
    Roles& roles = stretch.roles;
    roles.follows_target = false;
    if (has_gone(roles.target, stretch.target_moves)) {
        roles.target = world::departed;
        roles.target_lost = true;
    }
    if (has_gone(roles.actor, stretch.actor_moves)) {
        roles.actor = world::departed;
    }
}

} // namespace

void perform(Scene& scene, Character& actor, const content::ActionList& action_list,
             std::span<Character* const> targets, const Cause& cause) {
    Performance performance(scene.world, cause, &scene);
    for (const Character* target : targets) {
        Roles roles = roles_of(actor, target);
        roles.self.item = cause.item;
        roles.item = cause.item_kind;
        roles.again = target != targets.front();
        performance.play_in_place(action_list, roles);
    }
}

const content::ActionList* roll_trigger(World& world, const content::Trigger& trigger,
                                        const Roles& roles, double chance) {
    const Character* bearer =
        std::as_const(world).characters.find(roles.actor ? roles.actor : roles.target);
    const Unmet unmet = roll_against(world, trigger, roles, bearer, chance);
    if (is_traced(world, roles.room)) {
        trace(world, roles.room, trigger.origin,
              unmet ? "not run: " + describe(world, unmet, roles) : "runs");
    }
    if (unmet) {
        return nullptr;
    }
    for (const Id<content::Cooldown> cooldown : trigger.cooldowns) {
        if (bearer) {
            world::start_cooldown(world.edit(*bearer).proc_cooldowns, cooldown,
                                  world.now + world.content().cooldowns[cooldown].duration);
        }
    }
    return &trigger.one_of[world.dice().pick(rules::Roll::Choice, trigger.one_of.size())];
}

void run_trigger(World& world, const world::Firing& firing, WorldChanger changer) {
    const content::Trigger& trigger = *firing.trigger;
    const Cause cause{.power = firing.power, .is_proc = true, .origin = &trigger.origin};
    const world::Chain chain = next_link(world);
    as_link(world, chain, trigger.origin, firing.roles.room, [&] {
        Performance performance(world, cause, nullptr, changer);
        performance.join_chain(
            chain, world::TriggerUse{trigger.key, firing.roles.self, firing.roles.target});
        const Character* actor = std::as_const(world).characters.find(firing.roles.actor);
        if (!trigger.all_foes || !actor) {
            performance.show(firing.outcome->message, content::Readers::Room, firing.roles);
            performance.play_stretches(firing.stretches);
            return;
        }
        std::vector<CharacterHandle> foes;
        std::ranges::transform(world::enemies_present(world, *actor), std::back_inserter(foes),
                               &Character::handle);
        for (Roles roles = firing.roles; const CharacterHandle foe : foes) {
            roles.target = foe;
            performance.show(firing.outcome->message, content::Readers::Room, roles);
            performance.play_whole(firing.outcome->actions, roles);
            roles.again = true;
        }
    });
}

void resume_actions(World& world, const world::PendingActions& pending, WorldChanger changer) {
    std::vector<world::Stretch> stretches = pending.stretches;
    const Id<content::RoomPlan> room = stretches.front().roles.room;
    for (world::Stretch& stretch : stretches) {
        if (!world.content().action_lists.contains(stretch.list) ||
            !world.content().rooms.find(stretch.roles.room)) {
            trace(world, room, pending.origin, "dropped, since a reload changed it");
            return;
        }
        if (pending.waits) {
            forget_those_gone(world, stretch);
        }
    }
    const Cause cause{.power = pending.power, .is_proc = true, .origin = &pending.origin};
    as_link(world, pending.chain, pending.origin, room, [&] {
        Performance performance(world, cause, nullptr, changer);
        performance.join_chain(pending.chain, pending.use);
        performance.play_stretches(stretches);
    });
}

void run_tactic(World& world, Character& npc, const content::Actions& actions) {
    const Cause cause{
        .power = world::power_of(npc), .is_proc = true, .origin = &world.kind_of(npc)->origin};
    Performance(world, cause, nullptr).play_whole(actions, roles_of(npc, target_of(world, npc)));
}

void say_aloud(World& world, const Character& speaker, std::string_view words, bool shouted) {
    if (!world.attempt(speaker, {.cue = content::Cue::Say, .words = words}).refused) {
        world.emit(speaker, world::Said{speaker.handle, world::Channel::Say, words, {}, shouted});
    }
}

} // namespace ninefold::combat

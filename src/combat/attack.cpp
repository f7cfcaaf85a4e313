#include "ninefold/combat/attack.hpp"

#include "lost_target.hpp"
#include "scene.hpp"
#include "turns.hpp"

#include "ninefold/combat/pvp.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/fighting.hpp"

namespace ninefold::combat {
namespace {

using content::Bond;

/// A2: why this one can't be targeted, whatever state the attacker is in.
std::optional<MessageKey> immunity(const World& world, const Character& attacker,
                                   const Character& target) {
    if (&attacker == &target) {
        return "attack.self"_msg;
    }
    if (!world::can_see(world, attacker, target)) {
        return "attack.unseen"_msg;
    }
    if (world::is_bound_as(target, Bond::Companion) || world::is_bound_as(target, Bond::Mount)) {
        return "attack.companion"_msg;
    }
    if (world::is_bound_as(target, Bond::Hero) && world::master_of(world, attacker).is_player()) {
        return "attack.hero"_msg;
    }
    if (!target.npc.owner && target.is(content::NpcFlag::Protected)) {
        return "attack.protected"_msg;
    }
    return pvp_bar(world, attacker, target);
}

std::optional<MessageKey> unfitness(const World& world, const Character& attacker) {
    if (world.plan_of(attacker).is_peaceful()) {
        return "attack.peaceful"_msg;
    }
    if (attacker.posture == world::Posture::Sitting) {
        return "attack.sitting"_msg;
    }
    if (attacker.posture != world::Posture::Standing) {
        return "attack.lying"_msg;
    }
    if (attacker.mount) {
        return "attack.mounted"_msg;
    }
    if (attacker.busy) {
        return "attack.busy"_msg;
    }
    if (attacker.dressed) {
        return "attack.dressed"_msg;
    }
    if (attacker.is_helpless() || attacker.is_fallen()) {
        return "fight.helpless"_msg;
    }
    return std::nullopt;
}

world::Refusal refusal_from(std::optional<MessageKey> key, const Character& actor,
                            CharacterHandle target = {}) {
    if (!key) {
        return std::nullopt;
    }
    return world::Message{.key = *key, .actor = actor.handle, .target = target};
}

bool is_fair_game(const World& world, const Character& attacker, const Character& other) {
    const Character& master = world::master_of(world, other);
    if (world::are_enemies(attacker, other)) {
        return true;
    }
    if (world::are_allies(world, attacker, other)) {
        return false;
    }
    return !master.is_player() || world::are_enemies(attacker, master);
}

void hold_back(Character& fighter) {
    fighter.fight.holding = true;
    fighter.fight.target = {};
    fighter.stance.charge.reset();
}

} // namespace

world::Refusal violence_refusal(const World& world, const Character& attacker) {
    return refusal_from(unfitness(world, attacker), attacker);
}

world::Refusal attack_refusal(const World& world, const Character& attacker,
                              const Character& target) {
    const std::optional<MessageKey> unfit = unfitness(world, attacker);
    return refusal_from(unfit ? unfit : immunity(world, attacker, target), attacker, target.handle);
}

void attack(World& world, Character& attacker, Character& target) {
    if (world.refused(attack_refusal(world, attacker, target))) {
        return;
    }
    const bool was_fighting = attacker.fight.engaged;
    if (was_fighting && attacker.fight.target == target.handle) {
        world.tell(attacker, "attack.already"_msg, target.handle);
        return;
    }
    world.emit(attacker, world::Attacked{attacker.handle, target.handle, was_fighting});
    attacker.fight.target = target.handle;
    resume(world, attacker);
    world::engage(world, attacker, target);
    if (attacker.stance.guard) {
        world.tell(attacker, "attack.while_guarding"_msg);
    } else if (attacker.stance.manual && !attacker.stance.swing_wanted) {
        world.tell(attacker, "swing.manual"_msg);
    }
    if (must_wait(world, attacker)) {
        world.tell(attacker, "attack.next_round"_msg, target.handle);
    }
}

void attack_by_priority(World& world, Character& attacker) {
    Character* target = world.characters.find(attacker.fight.target);
    if (!target || target->room != attacker.room || target->is_fallen()) {
        target = world.edit(world::pick_target(world, attacker));
    }
    if (target) {
        attack(world, attacker, *target);
    } else if (!world.refused(lost_target_refusal(world, attacker))) {
        world.tell(attacker, "attack.whom"_msg);
    }
}

void stop(World& world, Character& fighter) {
    world::Fight& fight = fighter.fight;
    const bool had_order = fight.order.has_value();
    world::drop_order(world, fighter);
    if (!fight.engaged) {
        world.tell(fighter, had_order ? "stop.order_dropped"_msg : "stop.not_fighting"_msg);
        return;
    }
    hold_back(fighter);
    for (const CharacterHandle handle : fighter.retinue) {
        if (Character& ally = world.characters[handle]; ally.fight.engaged) {
            world::drop_order(world, ally);
            hold_back(ally);
        }
    }
    world::release_idle_fighters(world, world.room_of(fighter));
    world.emit(fighter, world::StoppedFighting{fighter.handle});
    if (fight.engaged) {
        world.tell(fighter, "stop.still_pressed"_msg);
    }
}

void resume(World& world, Character& fighter) {
    fighter.fight.holding = false;
    for (const CharacterHandle handle : fighter.retinue) {
        world.characters[handle].fight.holding = false;
    }
}

world::Refusal flight_refusal(const Character& runner) {
    std::optional<MessageKey> key;
    if (runner.is_helpless()) {
        key = "fight.helpless"_msg;
    } else if (runner.is(content::State::Rooted)) {
        key = "fight.rooted"_msg;
    } else if (runner.is(content::State::Lamed)) {
        key = "fight.lamed"_msg;
    }
    return refusal_from(key, runner);
}

void order_flight(World& world, Character& runner) {
    if (!world.refused(flight_refusal(runner))) {
        world::queue_order(world, runner, world::FleeOrder{});
        world.tell(runner, "fight.flight_queued"_msg);
    }
}

void order_rescue(World& world, Character& rescuer, const Character& ally) {
    if (&rescuer == &ally || !ally.fight.engaged) {
        world.tell(rescuer, "rescue.needless"_msg, ally.handle);
    } else if (!world.refused(violence_refusal(world, rescuer))) {
        world::queue_order(world, rescuer, world::RescueOrder{ally.handle});
        world.tell(rescuer, "rescue.queued"_msg, ally.handle);
    }
}

bool may_quit(const World& world, const Character& player) {
    return !player.is_fallen() && world::enemies_present(world, player).empty();
}

std::vector<const Character*> area_targets(const World& world, const Character& attacker) {
    std::vector<const Character*> targets;
    for (const CharacterHandle handle : world.room_of(attacker).occupants) {
        const Character& other = world.characters[handle];
        if (!other.is_fallen() && !immunity(world, attacker, other) &&
            is_fair_game(world, attacker, other)) {
            targets.push_back(&other);
        }
    }
    return targets;
}

} // namespace ninefold::combat

#include "swing.hpp"

#include "blows.hpp"
#include "defences.hpp"
#include "hit_roll.hpp"
#include "procs.hpp"
#include "reactions.hpp"
#include "swing_damage.hpp"

#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::combat {
namespace {

using content::Cue;
using world::Swing;
using world::SwingKind;
using world::SwingResult;

/// Whom the swing falls on: `wanted` if that is in reach, or else any enemy who is (M7).
Character* reachable_target(Scene& scene, Character& attacker, Character& wanted, bool ranged) {
    if (ranged) {
        return &wanted;
    }
    if (!attacker.is_player() && attacker.stance.spot == rules::Spot::Back) {
        step(scene.world, attacker, rules::Spot::Centre, long_ago);
    }
    if (in_reach(scene.world, attacker, wanted)) {
        return &wanted;
    }
    for (const Character* enemy : world::enemies_present(scene.world, attacker)) {
        if (enemy->fight.engaged && in_reach(scene.world, attacker, *enemy)) {
            return scene.world.edit(enemy);
        }
    }
    return nullptr;
}

/// Counts a swing by a wounded arm, and says whether it is one that the arm loses (M6).
bool strain_wounded_arm(const Scene& scene, Character& attacker) {
    return attacker.is(content::State::ArmWounded) &&
           ++attacker.fight.wounded_swings % scene.rules.guard.wounded_arm_loses == 0;
}

/// In EP (E1). A charged blow costs more (M4), and a counter-swing is free (R6).
int swing_price(const Scene& scene, const Character& attacker, SwingKind kind) {
    const int price = rules::swing_cost(scene.rules.endurance, attacker.level);
    if (kind == SwingKind::Charged) {
        return rules::nearest_whole(price * scene.rules.charge.ep);
    }
    return kind == SwingKind::Counter ? 0 : price;
}

/// M5: where an NPC aims once it has lost patience with a guard.
std::optional<rules::Aim> aim_around_guard(Scene& scene, const Character& defender) {
    const EnumSet<rules::Zone> covered = guarded_zones(scene.world, defender);
    std::vector<rules::Aim> open = scene.rules.aim.random;
    std::erase_if(open, [&](rules::Aim aim) { return covered.has(rules::zone_struck(aim)); });
    if (open.empty()) {
        return std::nullopt;
    }
    return open[scene.world.dice().pick(rules::Roll::Direction, open.size())];
}

/// No direction is rolled where it can't matter (M3), so manoeuvres leave other fights' dice alone.
void choose_direction(Scene& scene, const Character& attacker, const Character& defender,
                      Swing& swing) {
    const rules::RuleSet& rules = scene.rules;
    if (swing.kind == SwingKind::Charged) {
        swing.aim = attacker.stance.charge->aim;
        swing.aimed = attacker.stance.charge->aimed;
        return;
    }
    const bool impatient =
        !attacker.is_player() && attacker.fight.swings_guarded >= rules.guard.npc_patience;
    swing.aim = impatient ? aim_around_guard(scene, defender) : attacker.stance.aim;
    swing.aimed = swing.aim.has_value();
    const bool matters = defender.stance.guard || rules.aim.random_is_modified ||
                         rules.hit.model == rules::HitModel::Skill ||
                         rules.block.model == rules::BlockModel::Partial;
    if (!swing.aimed && matters) {
        const std::vector<rules::Aim>& choices = rules.aim.random;
        swing.aim = choices[scene.world.dice().pick(rules::Roll::Direction, choices.size())];
    }
}

rules::AimModifier aim_modifier(const rules::AimRules& rules, const Swing& swing) {
    const bool modified = swing.aim && (swing.aimed || rules.random_is_modified);
    return modified ? rules.modifiers[*swing.aim] : rules::AimModifier{};
}

void resolve_swing(Scene& scene, Character& attacker, Character& defender, const Arm& arm,
                   Swing& swing, double bonus_percent) {
    choose_direction(scene, attacker, defender, swing);
    const rules::AimModifier aim = aim_modifier(scene.rules.aim, swing);
    HeldReaction reaction{defender.handle, attacker.handle};
    EnumSet<Cue> provoked;

    if (!roll_to_hit(scene, attacker, defender, arm.two_handed, aim.hit, swing)) {
        provoked.add(Cue::Missed);
    } else if (swing.aim &&
               try_guard(scene, defender, rules::zone_struck(*swing.aim), arm.ranged, reaction)) {
        swing.result = SwingResult::Guarded;
        if (world::has_shield(scene.world, defender)) {
            provoked.add(Cue::Block);
        }
    } else {
        const bool blocked = roll_block(scene, defender, swing.defence, reaction);
        if (blocked) {
            provoked.add(Cue::Block);
        }
        if (blocked && scene.rules.block.model == rules::BlockModel::Whole) {
            swing.result = SwingResult::Blocked;
        } else {
            swing.result = SwingResult::Hit;
            roll_swing_damage(scene, attacker, arm, aim.damage, bonus_percent, swing);
            swing.damage = meet_swing(scene, attacker, defender, swing, blocked, reaction);
            provoked.add(Cue::Struck);
            if (swing.defence.avoided.percent > 0) {
                provoked.add(Cue::Avoid);
            }
        }
    }
    attacker.fight.swings_guarded =
        swing.result == SwingResult::Guarded ? attacker.fight.swings_guarded + 1 : 0;

    scene.emit(swing);
    if (swing.result == SwingResult::Hit) {
        land_damage(scene, attacker, defender, swing.damage, arm.poise,
                    swing.kind == SwingKind::Charged);
        wear_gear(scene, attacker, arm, defender);
    }
    if (reaction.line) {
        hold_reaction(scene, reaction);
    }
    hold_defender_procs(scene, defender, attacker, provoked, swing.kind);
}

} // namespace

Attempt attempt_swing(Scene& scene, Character& attacker, const SwingPlan& plan) {
    World& world = scene.world;
    const bool has_plan = plan.target && plan.target != &attacker &&
                          plan.target->room == attacker.room && !plan.target->is_fallen();
    Character* wanted = has_plan ? plan.target : world::update_target(world, attacker);
    if (!wanted || attacker.is_fallen() || attacker.is_helpless()) {
        return Attempt::NoTarget;
    }
    const Arm arm = arm_for(scene, attacker, plan.kind);
    Character* defender = reachable_target(scene, attacker, *wanted, arm.ranged);
    if (!defender) {
        return Attempt::OutOfReach;
    }
    if (strain_wounded_arm(scene, attacker)) {
        world.tell(attacker, "fight.arm_gives_way"_msg);
        return Attempt::Lost;
    }
    Swing swing{.attacker = attacker.handle,
                .defender = defender->handle,
                .attacker_level = attacker.level,
                .defender_level = defender->level,
                .kind = plan.kind,
                .weapon = arm.item ? arm.item->kind : Id<content::ItemKind>{},
                .type = arm.type,
                .ep = swing_price(scene, attacker, plan.kind)};
    if (!world::spend_ep(attacker, swing.ep)) {
        return Attempt::TooTired;
    }
    if (!arm.ranged) {
        close_in(scene, attacker, *defender);
    }
    exert(scene, attacker, scene.rules.adrenaline.per_swing);
    resolve_swing(scene, attacker, *defender, arm, swing, plan.bonus_percent);
    world::end_state(world, attacker, content::State::Hidden);
    world::practise_skills(world, attacker, *defender);
    if (swing.result == SwingResult::Hit && !defender->is_fallen()) {
        fire_attack_procs(scene, attacker, *defender, swing, arm.hand);
    }
    return Attempt::Made;
}

} // namespace ninefold::combat

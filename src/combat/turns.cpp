#include "turns.hpp"

#include "blows.hpp"
#include "swing.hpp"

#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::combat {
namespace {

using content::Modifier;
using rules::Roll;
using world::SwingKind;

/// A style costs EP each round that it is swung in (E2), and fractions carry over (E3).
void pay_upkeep(Character& fighter) {
    if (fighter.sheet.upkeep > 0) {
        world::spend_ep(fighter,
                        rules::upkeep_due(fighter.fight.upkeep_owed, fighter.sheet.upkeep));
    }
}

bool roll_off_hand(Scene& scene, const Character& fighter) {
    return world::weapon_in(scene.world, fighter, content::Slot::OffHand) &&
           scene.world.dice().chance(Roll::OffHand, scene.rules.damage.off_hand_chance +
                                                        fighter.modifier(Modifier::OffHand));
}

/// Adds this round's haste from adrenaline, and says whether that earns an extra swing (K4).
bool build_haste(const Scene& scene, Character& fighter) {
    const rules::AdrenalineRules& rules = scene.rules.adrenaline;
    if (rules.haste > 0 && rules.most > 0) {
        fighter.fight.haste += rules.haste * fighter.vitals.adrenaline / rules.most;
    }
    if (fighter.fight.haste < 1) {
        return false;
    }
    fighter.fight.haste -= 1;
    return true;
}

void explain_missing_swing(Scene& scene, Character& fighter, Attempt attempt) {
    if (attempt == Attempt::TooTired) {
        scene.world.tell(fighter, "fight.too_tired"_msg);
    } else if (attempt == Attempt::OutOfReach) {
        scene.world.tell(fighter,
                         fighter.stance.spot == rules::Spot::Back ? "reach.from_back"_msg
                                                                  : "reach.sheltered"_msg,
                         fighter.fight.target);
    }
}

int roll_flurry_size(Scene& scene, const content::Flurry& size, bool critical) {
    if (!size.up_to) {
        return rules::fixed_flurry(size.of, critical);
    }
    const int top = std::max(size.of, *size.up_to);
    return rules::ranged_flurry(scene.world.dice().between(Roll::Choice, size.of, top), top,
                                critical);
}

void swing_held_flurries(Scene& scene) {
    scene.flurries.run_all(
        scene.world, [&](const world::Present& present, const HeldFlurry& flurry) {
            Character& attacker = *present.actor;
            Character* target = present.target;
            if (target->is_fallen() || target == &attacker) {
                target = world::update_target(scene.world, attacker);
            }
            if (!target || attacker.is_fallen()) {
                return;
            }
            const bool critical = roll_critical(scene, attacker).happened;
            const int swings = roll_flurry_size(scene, flurry.size, critical);
            scene.emit(
                world::FlurryBegan{attacker.handle, target->handle, flurry.line, critical, swings});
            for (int made = 0; made < swings; ++made) {
                attempt_swing(scene, attacker, {.kind = SwingKind::Flurry, .target = target});
            }
        });
}

} // namespace

bool claim_round(const World& world, Character& fighter) {
    Instant& acted = fighter.fight.acted;
    if (acted != world.now && world.now - acted >= world.figures().timing.round) {
        acted = world.now;
    }
    return acted == world.now && !fighter.is_fallen();
}

bool must_wait(const World& world, const Character& fighter) {
    return world::next_round_in(world, world.room_of(fighter)) > world.now ||
           world.now - fighter.fight.acted < world.figures().timing.round;
}

bool is_guarding(const World& world, const Character& fighter) {
    return fighter.stance.guard && fighter.stance.guard_dropped != world.now &&
           !fighter.is_helpless();
}

bool claim_swing(const World& world, Character& fighter) {
    const world::Stance& stance = fighter.stance;
    const bool willing =
        stance.charge ? stance.charge->ready : !stance.manual || stance.swing_wanted;
    return claim_round(world, fighter) && willing && !fighter.is_helpless() && !stance.has_dodged &&
           !fighter.fight.holding && !fighter.fight.wind_up && !is_guarding(world, fighter) &&
           !fighter.is(content::NpcFlag::Passive);
}

void auto_attack(Scene& scene, Character& fighter) {
    if (!claim_swing(scene.world, fighter)) {
        return;
    }
    Character* target = world::update_target(scene.world, fighter);
    if (!target) {
        return;
    }
    const SwingKind first = fighter.stance.charge ? SwingKind::Charged : SwingKind::MainHand;
    const Attempt attempt = attempt_swing(scene, fighter, {.kind = first, .target = target});
    explain_missing_swing(scene, fighter, attempt);
    if (attempt != Attempt::OutOfReach) {
        fighter.stance.charge.reset();
    }
    if (attempt != Attempt::Made && attempt != Attempt::Lost) {
        return;
    }
    if (roll_off_hand(scene, fighter)) {
        attempt_swing(scene, fighter, {.kind = SwingKind::OffHand});
    }
    swing_flurries(scene);
    if (build_haste(scene, fighter)) {
        attempt_swing(scene, fighter, {.kind = SwingKind::Extra});
        swing_flurries(scene);
    }
    pay_upkeep(fighter);
    world::practise_style(scene.world, fighter, *target);
}

void take_ripostes(Scene& scene, Character& fighter) {
    for (int left = std::exchange(fighter.fight.ripostes, 0); left > 0; --left) {
        if (claim_swing(scene.world, fighter)) {
            attempt_swing(scene, fighter, {.kind = SwingKind::Riposte});
        }
    }
}

void concede_counter_swing(Scene& scene, Character& fighter) {
    const bool exposed =
        fighter.is(content::State::Stunned) || fighter.is(content::State::KnockedDown);
    if (!fighter.is_player() || !exposed || fighter.is_fallen()) {
        return;
    }
    Character* opponent = world::update_target(scene.world, fighter);
    if (opponent && claim_swing(scene.world, *opponent)) {
        scene.world.line_owner = opponent->handle;
        attempt_swing(scene, *opponent, {.kind = SwingKind::Counter, .target = &fighter});
        swing_flurries(scene);
    }
}

void swing_flurries(Scene& scene) {
    if (!scene.flurries.empty()) {
        swing_held_flurries(scene);
    }
}

} // namespace ninefold::combat

#include "ninefold/combat/manoeuvres.hpp"

#include "turns.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::combat {
namespace {

using rules::Zone;

/// Says why not, for a fighter who can't make a move with its body.
bool check_able(World& world, const Character& fighter) {
    if (fighter.is_helpless() || fighter.is_fallen()) {
        world.tell(fighter, "fight.helpless"_msg);
        return false;
    }
    if (fighter.posture != world::Posture::Standing) {
        world.tell(fighter, "ability.not_standing"_msg);
        return false;
    }
    return true;
}

/// Says why not, for a fighter who can't choose to swing. Otherwise it gives the target.
Character* target_for_swing(World& world, Character& fighter) {
    if (!check_able(world, fighter)) {
        return nullptr;
    }
    if (!fighter.fight.engaged) {
        world.tell(fighter, "swing.no_fight"_msg);
        return nullptr;
    }
    if (fighter.stance.guard) {
        world.tell(fighter, "swing.guarding"_msg);
        return nullptr;
    }
    resume(world, fighter);
    Character* target = world::update_target(world, fighter);
    if (!target) {
        world.tell(fighter, "swing.no_fight"_msg);
    }
    return target;
}

bool can_afford(const World& world, const Character& fighter, double swings) {
    const int price =
        rules::swing_cost(world.rules_in(fighter.room).figures.endurance, fighter.level);
    return world::current_vitals(world, fighter).ep >= swings * price;
}

void lower_guard(World& world, Character& fighter) {
    if (!fighter.stance.guard && !fighter.stance.next_guard) {
        world.tell(fighter, "guard.none"_msg);
        return;
    }
    world::recover(world, fighter);
    fighter.stance.guard.reset();
    fighter.stance.next_guard.reset();
    world.emit(fighter, world::GuardLowered{fighter.handle});
}

} // namespace

void enter_stance(World& world, Character& fighter) {
    const bool was_ready = std::exchange(fighter.stance.ready, true);
    world::end_state(world, fighter, content::State::Sneaking);
    if (!was_ready) {
        world::lock_on_by_priority(world, fighter);
    }
}

void leave_stance(World& world, Character& fighter) {
    world::recover(world, fighter);
    fighter.stance.ready = false;
    fighter.stance.guard.reset();
    fighter.stance.next_guard.reset();
    fighter.fight.target = {};
}

void ready(World& world, Character& fighter) {
    if (fighter.stance.ready) {
        world.tell(fighter, "stance.already_ready"_msg);
    } else if (check_able(world, fighter)) {
        world.show(fighter, "stance.readies"_msg);
        enter_stance(world, fighter);
    }
}

void sheathe(World& world, Character& fighter) {
    if (fighter.fight.engaged) {
        world.tell(fighter, "stance.in_fight"_msg);
    } else if (!fighter.stance.ready) {
        world.tell(fighter, "stance.already_at_ease"_msg);
    } else {
        leave_stance(world, fighter);
        world.show(fighter, "stance.sheathes"_msg);
    }
}

void lock_target(World& world, Character& fighter, Character* target) {
    if (!fighter.stance.ready) {
        world.tell(fighter, "target.not_ready"_msg);
    } else if (!target) {
        world.tell(fighter, "target.broken"_msg);
        fighter.fight.target = {};
        if (fighter.fight.engaged) {
            stop(world, fighter);
        }
    } else if (fighter.fight.engaged) {
        attack(world, fighter, *target);
    } else if (!world.refused(attack_refusal(world, fighter, *target))) {
        fighter.fight.target = target->handle;
        world.tell(fighter, "target.locked"_msg, target->handle);
    }
}

void aim(World& world, Character& fighter, std::optional<rules::Aim> direction) {
    if (fighter.stance.charge) {
        world.tell(fighter, "aim.after_charge"_msg);
    }
    fighter.stance.aim = direction;
    if (!direction) {
        world.tell(fighter, "aim.random"_msg);
        return;
    }
    world.send({.key = "aim.set"_msg,
                .to = fighter.fight.engaged ? world::Audience::Room : world::Audience::Actor,
                .actor = fighter.handle,
                .values = {.direction = name_of(*direction),
                           .zone = name_of(rules::zone_struck(*direction))}});
}

void set_manual_swings(World& world, Character& fighter, bool manual) {
    fighter.stance.manual = manual;
    world.tell(fighter, manual ? "swing.manual"_msg : "swing.auto"_msg);
}

void swing(World& world, Character& fighter) {
    if (!fighter.fight.engaged) {
        fighter.stance.swing_wanted = true;
        attack_by_priority(world, fighter);
        fighter.stance.swing_wanted = fighter.fight.engaged;
    } else if (target_for_swing(world, fighter)) {
        fighter.stance.swing_wanted = true;
        world.tell(fighter, fighter.stance.manual ? "swing.wanted"_msg : "swing.needless"_msg);
    }
}

void charge(World& world, Character& fighter, std::optional<rules::Aim> direction) {
    const Character* target = target_for_swing(world, fighter);
    if (!target) {
        return;
    }
    const rules::RuleSet& rules = world.rules_in(fighter.room).figures;
    if (const std::optional<world::Charge>& begun = fighter.stance.charge) {
        world.send({.key = "charge.already"_msg,
                    .actor = fighter.handle,
                    .values = {.direction = name_of(begun->aim)}});
        return;
    }
    if (!can_afford(world, fighter, rules.charge.ep)) {
        world.tell(fighter, "charge.too_tired"_msg);
        return;
    }
    const std::optional<rules::Aim> chosen = direction ? direction : fighter.stance.aim;
    const std::vector<rules::Aim>& random = rules.aim.random;
    const rules::Aim locked =
        chosen ? *chosen : random[world.dice().pick(rules::Roll::Direction, random.size())];
    fighter.stance.charge = {.aim = locked, .aimed = chosen.has_value()};

    world.emit(fighter, world::ChargeBegan{fighter.handle, target->handle, locked});
    if (!world::wants_hints(world, *target)) {
        return;
    }
    world.send(
        {.key = "charge.warning"_msg,
         .to = world::Audience::Target,
         .actor = fighter.handle,
         .target = target->handle,
         .values = {.direction = name_of(locked), .zone = name_of(rules::zone_struck(locked))}});
}

void guard(World& world, Character& fighter, std::optional<Zone> zone) {
    if (!zone) {
        lower_guard(world, fighter);
        return;
    }
    const bool shield = world::has_shield(world, fighter);
    if (!check_able(world, fighter)) {
        return;
    }
    if (!shield && !world::is_armed(world, fighter)) {
        world.tell(fighter, "guard.empty_handed"_msg);
        return;
    }
    if (!can_afford(world, fighter, world.rules_in(fighter.room).figures.guard.block_cost)) {
        world.tell(fighter, "guard.too_tired"_msg);
        return;
    }
    world::recover(world, fighter);
    enter_stance(world, fighter);
    world::Stance& stance = fighter.stance;
    if (std::exchange(stance.charge, std::nullopt)) {
        world.show(fighter, "charge.abandoned"_msg);
    }
    const bool slow =
        fighter.is(content::State::ArmWounded) && fighter.fight.engaged && stance.guard != zone;
    stance.next_guard.reset();
    (slow ? stance.next_guard : stance.guard) = zone;
    world.emit(fighter, world::GuardRaised{fighter.handle, *zone, slow});
}

EnumSet<Zone> guarded_zones(const World& world, const Character& fighter) {
    if (!is_guarding(world, fighter)) {
        return {};
    }
    const bool shield = world::has_shield(world, fighter);
    return shield || world::is_armed(world, fighter)
               ? rules::zones_covered(*fighter.stance.guard, shield)
               : EnumSet<Zone>{};
}

void switch_hands(World& world, Character& fighter) {
    using content::Slot;
    if (!check_able(world, fighter)) {
        return;
    }
    if (world::has_shield(world, fighter)) {
        world.tell(fighter, "switch.shield"_msg);
        return;
    }
    if (world::has_two_handed_weapon(world, fighter)) {
        world.tell(fighter, "switch.two_handed"_msg);
        return;
    }
    if (world::weapon_in(world, fighter, Slot::OffHand)) {
        std::swap(fighter.equipment[Slot::MainHand], fighter.equipment[Slot::OffHand]);
        world::refresh_sheet(world, fighter);
    }
    fighter.stance.left_hand_leads = !fighter.stance.left_hand_leads;
    const Boxed<world::Item>& leading = fighter.equipment[Slot::MainHand];
    world.send(
        {.key = leading ? "switch.weapon"_msg : "switch.fist"_msg,
         .to = world::Audience::Room,
         .actor = fighter.handle,
         .values = {.item = leading ? text::Value{world.kind_of(*leading).name} : text::Value{},
                    .zone = name_of(fighter.stance.left_hand_leads ? Zone::Left : Zone::Right)}});
}

} // namespace ninefold::combat

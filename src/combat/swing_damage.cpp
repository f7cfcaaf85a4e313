#include "swing_damage.hpp"

#include "blows.hpp"

#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

rules::Band band_of(const Scene& scene, const Character& attacker, const Arm& arm) {
    if (!attacker.is_player()) {
        return attacker.sheet.damage;
    }
    return arm.item ? rules::weapon_band(scene.rules.damage,
                                         scene.world.kind_of(*arm.item).weapon->weapon_class)
                    : scene.rules.damage.fists;
}

rules::BlowBonuses bonuses_of(const Scene& scene, const Character& attacker, const Arm& arm) {
    using content::Modifier;
    const rules::DamageRules& rules = scene.rules.damage;
    rules::BlowBonuses bonuses{.strength =
                                   rules.strength.steps(attacker.stat(rules::Stat::Strength)),
                               .style = attacker.modifier(Modifier::PrimaryHit),
                               .other_flat = attacker.modifier(Modifier::FlatDamage),
                               .bonus_percent = attacker.modifier(Modifier::WeaponDamage)};
    if (!arm.item) {
        return bonuses;
    }
    bonuses.condition_percent = arm.item->condition;
    if (arm.item->edge > 0) {
        bonuses.edge =
            scene.world.figures().gear.edge_damage.at(scene.world.kind_of(*arm.item).level);
    }
    if (arm.ranged) {
        bonuses.bow_percent = rules.bow_bonus;
    } else if (arm.two_handed) {
        bonuses.two_handed_percent = rules.two_handed_bonus;
    }
    if (arm.hand == content::Slot::OffHand) {
        bonuses.hand_share_percent = rules.off_hand_share;
    }
    return bonuses;
}

void wear_down(world::Item& item, double points) {
    item.condition = std::max(0.0, item.condition - points);
}

} // namespace

Arm arm_for(const Scene& scene, Character& attacker, world::SwingKind kind) {
    const content::Catalogue& content = scene.world.content();
    if (const content::NpcKind* npc = scene.world.kind_of(attacker)) {
        return {.type = npc->attack.damage_type, .ranged = npc->attack.ranged};
    }
    const auto hand =
        kind == world::SwingKind::OffHand ? content::Slot::OffHand : content::Slot::MainHand;
    const content::Weapon* weapon = world::weapon_in(scene.world, attacker, hand);
    if (!weapon) {
        return {.type = content.game.fist_damage_type, .poise = scene.rules.telegraph.poise_fist};
    }
    const content::WeaponKind& family = content.weapon_kinds[weapon->kind];
    const bool two_handed = weapon->hands == 2;
    const double heft = two_handed && !family.ranged ? scene.rules.telegraph.poise_two_handed : 1;
    return {.hand = hand,
            .item = &*attacker.equipment[hand],
            .type = weapon->damage_type ? weapon->damage_type : family.damage_type,
            .two_handed = two_handed,
            .ranged = family.ranged,
            .poise = family.poise * heft};
}

void roll_swing_damage(Scene& scene, const Character& attacker, const Arm& arm, double aim_damage,
                       double bonus_percent, world::Swing& swing) {
    swing.roll = rules::roll_swing(scene.rules.damage, band_of(scene, attacker, arm),
                                   scene.world.dice().fraction(rules::Roll::Damage), attacker.level,
                                   attacker.stat(rules::Stat::Luck));
    swing.bonuses = bonuses_of(scene, attacker, arm);
    swing.bonuses.aim = aim_damage;
    swing.bonuses.bonus_percent += bonus_percent;
    if (swing.kind == world::SwingKind::Charged) {
        swing.bonuses.charge_factor = scene.rules.charge.damage;
    }
    swing.finished = rules::finished_blow(swing.roll.after_luck, swing.bonuses);
    swing.blow = swing.finished;

    swing.critical = roll_critical(scene, attacker);
    if (swing.critical.happened) {
        const rules::CriticalTuning& tuning = attacker.sheet.critical;
        swing.critical.ceiling = rules::finished_blow(swing.roll.band.high, swing.bonuses);
        swing.critical.share = tuning.weapon_ceiling;
        swing.blow = rules::weapon_critical(tuning, swing.critical.ceiling, swing.finished);
    }
}

void wear_gear(Scene& scene, Character& attacker, const Arm& arm, Character& defender) {
    World& world = scene.world;
    if (world.drill) {
        return;
    }
    const rules::GearRules& rules = world.figures().gear;
    if (arm.item) {
        wear_down(*arm.item, rules.weapon_wear);
        const int edge = std::exchange(arm.item->edge, std::max(arm.item->edge - 1, 0));
        if (edge == 1) {
            world.send({.key = "fight.edge_dulls"_msg,
                        .actor = attacker.handle,
                        .values = {.item = world.kind_of(*arm.item).name}});
        }
    }
    for (Boxed<world::Item>& worn : defender.equipment.values) {
        if (worn && world.kind_of(*worn).rating > 0) {
            wear_down(*worn, rules.armour_wear);
        }
    }
}

} // namespace ninefold::combat

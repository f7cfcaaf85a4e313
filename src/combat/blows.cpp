#include "blows.hpp"

#include "defences.hpp"
#include "telegraph.hpp"

#include "ninefold/world/effects.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

double stat_bonus(const Scene& scene, const Character& user, std::optional<rules::Stat> stat) {
    return stat ? scene.rules.damage.ability_stat.steps(user.stat(*stat)) : 0;
}

rules::Band band_of(const Scene& scene, const content::Damage& damage, content::Power power) {
    const double figure = damage.amount.at(power);
    return damage.up_to ? rules::Band{figure, std::max(figure, damage.up_to->at(power))}
                        : rules::ability_band(scene.rules.critical, figure);
}

double strike_poise(const Scene& scene, const Cause& cause) {
    const bool is_spell = cause.ability && cause.ability->kind == content::AbilityKind::Spell;
    return is_spell ? scene.rules.telegraph.poise_spell : scene.rules.telegraph.poise_skill;
}

void roll_strike(Scene& scene, const Character& attacker, const content::Damage& damage,
                 const Cause& cause, world::Strike& hit) {
    hit.roll = rules::roll_ability(scene.rules.damage, band_of(scene, damage, cause.power),
                                   scene.world.dice().fraction(rules::Roll::Damage),
                                   attacker.stat(rules::Stat::Luck));
    hit.critical = roll_critical(scene, attacker);
    hit.critical.ceiling = hit.roll.band.high;
    hit.bonus_percent = stat_bonus(scene, attacker, damage.stat) +
                        (cause.ability ? attacker.modifier(content::Modifier::AbilityDamage) : 0);
    hit.tier_factor = attacker.sheet.damage_factor;
    const double rolled = hit.critical.happened ? hit.roll.band.high : hit.roll.after_luck;
    hit.blow =
        rules::plus_percent(rolled, hit.bonus_percent) * hit.tier_factor * hit.special_factor;
}

void mend(Scene& scene, const world::Healing& healing) {
    world::restore(scene.world, scene[healing.patient], content::Vital::Health, healing.amount);
    scene.emit(healing);
}

} // namespace

world::CriticalFigures roll_critical(Scene& scene, const Character& character) {
    const double chance = rules::critical_chance(scene.rules.critical, character.sheet.critical,
                                                 character.stat(rules::Stat::Agility),
                                                 character.modifier(content::Modifier::Critical));
    return {.chance = chance, .happened = scene.world.dice().chance(rules::Roll::Critical, chance)};
}

void land_damage(Scene& scene, const Character& attacker, Character& victim, int damage,
                 double poise, bool charged) {
    world::wound(scene.world, victim, damage, attacker.handle);
    const std::optional<world::WindUp>& wind_up = victim.fight.wind_up;
    shake_poise(scene, attacker, victim,
                damage * poise + (charged && wind_up ? wind_up->charged_poise : 0));
}

void close_in(Scene& scene, const Character& attacker, Character& target) {
    if (target.stance.spot == rules::Spot::Back) {
        target.stance.spot = rules::Spot::Centre;
        scene.world.show(attacker, "reach.closes_in"_msg, target.handle);
    }
}

void exert(Scene& scene, Character& fighter, double adrenaline) {
    fighter.fight.exerted = scene.world.now;
    if (adrenaline > 0) {
        world::restore(scene.world, fighter, content::Vital::Adrenaline, adrenaline);
    }
}

int allowed(const content::Damage& damage, const Character& victim, int dealt) {
    const auto spare = static_cast<int>(victim.vitals.health) - 1;
    return damage.spares ? std::clamp(spare, 0, dealt) : dealt;
}

void strike(Scene& scene, Character& attacker, Character& defender, const content::Damage& damage,
            const Cause& cause, const text::Template* line) {
    World& world = scene.world;
    const bool special =
        damage.special &&
        world.dice().chance(rules::Roll::SpecialCritical, damage.special->chance.at(cause.power));
    world::Strike hit{.attacker = attacker.handle,
                      .defender = defender.handle,
                      .attacker_level = attacker.level,
                      .defender_level = defender.level,
                      .ability = cause.ability ? cause.ability->id : Id<content::Ability>{},
                      .line = line,
                      .type = damage.type,
                      .special_factor = special ? damage.special->multiplier : 1};
    roll_strike(scene, attacker, damage, cause, hit);
    hit.damage = allowed(damage, defender, meet_strike(scene, attacker, defender, hit));
    scene.emit(hit);
    if (special) {
        world.send({.line = &damage.special->message,
                    .to = world::Audience::Room,
                    .actor = attacker.handle,
                    .target = defender.handle});
    }
    land_damage(scene, attacker, defender, hit.damage, strike_poise(scene, cause));
    if (special) {
        inflict(scene, attacker, defender, {damage.special->effect}, cause.power);
    }
    const int drained = rules::damage_dealt(rules::percent_of(hit.damage, damage.drain), true);
    if (drained > 0 && !attacker.is_fallen()) {
        mend(scene, {.healer = attacker.handle, .patient = attacker.handle, .amount = drained});
    }
}

bool inflict(Scene& scene, const Character& giver, Character& target, const content::Apply& apply,
             content::Power power) {
    const content::Effect* effect = scene.world.content().effects.find(apply.effect);
    if (!effect || target.is_fallen() || !world::is_immune(target, *effect)) {
        return world::apply_effect(scene.world, target, apply.effect,
                                   {giver.handle, power, apply.duration});
    }
    scene.world.send(
        {.key = target.is_helpless() ? "fight.already_helpless"_msg : "fight.steadied"_msg,
         .to = world::Audience::ActorAndTarget,
         .actor = giver.handle,
         .target = target.handle,
         .values = {.name = effect->name}});
    return true;
}

void heal(Scene& scene, const Character& healer, Character& patient, const content::Heal& healing,
          const Cause& cause, const text::Template* line) {
    if (patient.is_fallen()) {
        return;
    }
    const double bonus =
        stat_bonus(scene, healer, healing.stat) + healer.modifier(content::Modifier::Healing);
    const bool critical = roll_critical(scene, healer).happened;
    const double amount =
        rules::plus_percent(rules::plus_percent(healing.amount.at(cause.power), bonus),
                            critical ? scene.rules.critical.heal_bonus : 0);
    mend(scene,
         {healer.handle, patient.handle, line, critical, rules::damage_dealt(amount, false)});
}

} // namespace ninefold::combat

#include "defences.hpp"

#include "blows.hpp"
#include "reactions.hpp"
#include "turns.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

using world::DefenceFigures;
using world::Defended;

/// A blow on its way through the layers.
struct Incoming {
    const Character& attacker;
    Character& defender;
    DefenceFigures& figures;
    double left = 0;

    /// Gives the points that the layer stopped.
    double through(world::Layer& layer, double percent) {
        const double before = left;
        layer.percent = std::min(percent, 100.0);
        layer.left = left = rules::plus_percent(left, -layer.percent);
        return before - left;
    }

    [[nodiscard]] Defended reaction(Defended::Kind kind) const {
        return {.kind = kind, .defender = defender.handle, .attacker = attacker.handle};
    }

    [[nodiscard]] int damage() const {
        return rules::damage_dealt(left, figures.warded.percent > 0);
    }
};

/// Rounded and bounded as damage is, but it may be 0.
int whole_points(double points) {
    return rules::damage_dealt(points, true);
}

double sunder_on(const Character& defender) {
    return std::clamp(defender.modifier(content::Modifier::Sunder), 0.0, 100.0);
}

/// The level gap (G2), with the defender's style and resistance.
void scale_blow(const Scene& scene, Incoming& blow, Id<content::DamageType> type) {
    blow.through(
        blow.figures.level_gap,
        rules::level_gap_reduction(scene.rules.defence, blow.attacker.level, blow.defender.level));
    blow.through(blow.figures.damage_taken,
                 -blow.defender.modifier(content::Modifier::DamageTaken));
    blow.through(blow.figures.resistance, world::resistance(blow.defender, type));
}

/// Rolls each of the defender's avoidances until one fires (G3).
bool try_avoidances(Scene& scene, Incoming& blow) {
    Character& defender = blow.defender;
    const content::Class* own_class = scene.world.class_of(defender);
    blow.figures.avoided.left = blow.left;
    if (defender.dressed) {
        return false;
    }
    for (const auto id :
         own_class ? own_class->avoidances : scene.world.kind_of(defender)->avoidances) {
        const content::Avoidance& avoidance = scene.world.content().avoidances[id];
        const rules::AvoidanceRules& figures = avoidance.figures;
        if (defender.level < figures.from_level || defender.vitals.ep < figures.ep) {
            continue;
        }
        blow.figures.avoidance = id;
        blow.figures.avoid_chance = rules::avoid_chance(
            scene.rules.defence, figures, defender.level, defender.stat(rules::Stat::Agility),
            defender.modifier(content::Modifier::Avoid));
        if (scene.world.dice().chance(rules::Roll::Avoid, blow.figures.avoid_chance)) {
            world::spend_ep(defender, figures.ep);
            Defended line = blow.reaction(Defended::Kind::Avoidance);
            line.line = &avoidance.message;
            line.avoidance = id;
            line.stopped = whole_points(
                blow.through(blow.figures.avoided,
                             rules::avoid_reduction(figures, defender.level,
                                                    defender.stat(rules::Stat::Strength))));
            hold_reaction(scene, {defender.handle, blow.attacker.handle, line});
            return true;
        }
    }
    return false;
}

void absorb(Scene& scene, Incoming& blow, world::ActiveEffect& active, const content::Ward& ward) {
    HeldReaction held{blow.defender.handle, blow.attacker.handle,
                      blow.reaction(Defended::Kind::Ward)};
    double stopped = rules::percent_of(blow.left, std::min(ward.stops.at(active.power), 100.0));
    if (!ward.pool.is_zero()) {
        stopped = std::min(stopped, active.pool);
        active.pool -= stopped;
        if (active.pool <= 0) {
            held.spent_ward = active.kind;
        }
    }
    blow.figures.ward = active.kind;
    held.line->line = &ward.message;
    held.line->stopped = whole_points(blow.through(blow.figures.warded, 100 * stopped / blow.left));
    hold_reaction(scene, held);
}

/// The first ward that holds takes its share of the blow (G4).
void try_wards(Scene& scene, Incoming& blow) {
    if (blow.defender.dressed || blow.left <= 0) {
        return;
    }
    for (world::ActiveEffect& active : blow.defender.effects) {
        const content::Effect* effect = scene.world.content().effects.find(active.kind);
        const bool holds =
            effect && effect->ward && (effect->ward->pool.is_zero() || active.pool > 0);
        if (holds &&
            scene.world.dice().chance(rules::Roll::Ward, effect->ward->chance.at(active.power))) {
            absorb(scene, blow, active, *effect->ward);
            return;
        }
    }
}

void pass_wards(Scene& scene, Incoming& blow, bool avoided) {
    blow.figures.warded.left = blow.left;
    if (!avoided) {
        try_wards(scene, blow);
    }
    blow.through(blow.figures.aura,
                 blow.defender.dressed ? 0 : blow.defender.modifier(content::Modifier::Aura));
}

/// What the struck zone adds to an NPC's mitigation. Where levels decide who hits, only an aimed
/// swing meets a zone (K1).
double zone_points(const Scene& scene, const Character& npc, const world::Swing& swing) {
    const bool meets =
        swing.aim && (swing.aimed || scene.rules.hit.model == rules::HitModel::Skill);
    return meets ? npc.sheet.zones[rules::zone_struck(*swing.aim)] : 0;
}

double mitigation(const Character& npc, double in_zone, double sundered) {
    return rules::plus_percent(std::clamp(npc.sheet.mitigation + in_zone, 0.0, 100.0), -sundered);
}

/// What the defender's armour stops, less any sunder (G5).
double armour_percent(const Scene& scene, const Incoming& blow, const world::Swing& swing) {
    blow.figures.sundered = sunder_on(blow.defender);
    if (!blow.defender.is_player()) {
        blow.figures.zone_points = zone_points(scene, blow.defender, swing);
        return mitigation(blow.defender, blow.figures.zone_points, blow.figures.sundered);
    }
    blow.figures.armour_points = world::armour_points(scene.world, blow.defender);
    const double whole = rules::armour_reduction(scene.rules.armour, blow.figures.armour_points,
                                                 blow.attacker.level);
    return rules::plus_percent(whole, -blow.figures.sundered);
}

/// Whether it has a shield that can block by itself: not held in a guard (M5), nor by one who is
/// helpless (M6).
bool has_free_shield(const World& world, const Character& defender) {
    return world::has_shield(world, defender) && !is_guarding(world, defender) &&
           !defender.is_helpless();
}

/// The defender's shield if it is spiked, and otherwise 0.
world::Uid spiked_shield(const Character& defender) {
    const Boxed<world::Item>& shield = defender.equipment[content::Slot::OffHand];
    return shield && shield->spiked ? shield->uid : 0;
}

/// The percent that a partial block stops, or else a shield that covers the struck zone (K3).
double shield_percent(const Scene& scene, const Character& defender, const world::Swing& swing,
                      bool blocked) {
    const rules::BlockRules& rules = scene.rules.block;
    if (blocked) {
        return rules.stops;
    }
    const bool covered = rules.model == rules::BlockModel::Partial &&
                         rules::zone_struck(*swing.aim) == rules::Zone::Left &&
                         has_free_shield(scene.world, defender);
    return covered ? rules.passive_cover : 0;
}

} // namespace

bool try_guard(Scene& scene, Character& defender, rules::Zone zone, bool projectile,
               HeldReaction& reaction) {
    if (!guarded_zones(scene.world, defender).has(zone) ||
        (projectile && !world::has_shield(scene.world, defender))) {
        return false;
    }
    const double price =
        scene.rules.guard.block_cost * rules::swing_cost(scene.rules.endurance, defender.level);
    if (!world::spend_ep(defender, price)) {
        defender.stance.guard.reset();
        defender.stance.next_guard.reset();
        scene.emit(world::GuardLowered{defender.handle, true});
        return false;
    }
    exert(scene, defender, scene.rules.adrenaline.per_block);
    reaction.line = {.kind = Defended::Kind::Guard,
                     .defender = defender.handle,
                     .attacker = reaction.attacker,
                     .zone = zone};
    reaction.spikes = spiked_shield(defender);
    return true;
}

bool roll_block(Scene& scene, Character& defender, DefenceFigures& figures,
                HeldReaction& reaction) {
    const rules::BlockRules& rules = scene.rules.block;
    const bool whole = rules.model == rules::BlockModel::Whole;
    const double price =
        whole ? 0 : rules.cost * rules::swing_cost(scene.rules.endurance, defender.level);
    if (!has_free_shield(scene.world, defender) || defender.vitals.ep < price) {
        return false;
    }
    figures.block_chance = rules::block_chance(rules, defender.modifier(content::Modifier::Block));
    if (!scene.world.dice().chance(rules::Roll::Block, figures.block_chance)) {
        return false;
    }
    world::spend_ep(defender, price);
    exert(scene, defender, scene.rules.adrenaline.per_block);
    reaction.line = {.kind = whole ? Defended::Kind::Block : Defended::Kind::PartialBlock,
                     .defender = defender.handle,
                     .attacker = reaction.attacker};
    reaction.spikes = spiked_shield(defender);
    return true;
}

int meet_swing(Scene& scene, const Character& attacker, Character& defender, world::Swing& swing,
               bool blocked, HeldReaction& reaction) {
    Incoming blow{attacker, defender, swing.defence, swing.blow};
    scale_blow(scene, blow, swing.type);
    pass_wards(scene, blow, try_avoidances(scene, blow));

    const double armour = armour_percent(scene, blow, swing);
    const double shield = shield_percent(scene, defender, swing, blocked);
    const double stopped = blow.through(swing.defence.armour, std::max(armour, shield));
    if (shield > armour) {
        swing.defence.cover =
            blocked ? DefenceFigures::Cover::ShieldBlock : DefenceFigures::Cover::ShieldCover;
    }
    if (blocked) {
        reaction.line->stopped = whole_points(stopped);
    }
    return blow.damage();
}

int meet_strike(Scene& scene, const Character& attacker, Character& defender,
                world::Strike& strike) {
    Incoming blow{attacker, defender, strike.defence, strike.blow};
    scale_blow(scene, blow, strike.type);
    blow.through(strike.defence.avoided, 0);
    pass_wards(scene, blow, false);
    blow.through(strike.defence.armour, 0);
    return blow.damage();
}

double npc_mitigation(const Scene& scene, const Character& defender, const world::Swing& swing) {
    return defender.is_player()
               ? 0
               : mitigation(defender, zone_points(scene, defender, swing), sunder_on(defender));
}

} // namespace ninefold::combat

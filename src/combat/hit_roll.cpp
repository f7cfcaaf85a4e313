#include "hit_roll.hpp"

#include "defences.hpp"

#include "ninefold/world/sheet.hpp"

namespace ninefold::combat {
namespace {

rules::SkillContest contest_between(const Scene& scene, const Character& attacker,
                                    const Character& defender, const world::Swing& swing) {
    const World& world = scene.world;
    const auto lead = [&](rules::Stat stat) { return attacker.stat(stat) - defender.stat(stat); };
    return {.weapon_skill = world::weapon_skill(world, attacker),
            .agility_lead = lead(rules::Stat::Agility),
            .speed_lead = lead(rules::Stat::Speed),
            .luck_lead = lead(rules::Stat::Luck),
            .mitigation = npc_mitigation(scene, defender, swing),
            .dodging = world::dodging(world, defender)};
}

/// Names the effects behind the attacker's points, for `explain`.
void itemise_points(const World& world, const Character& attacker, world::HitFigures& figures) {
    figures.other_points = attacker.modifier(content::Modifier::Hit);
    std::size_t named = 0;
    for (const world::ActiveEffect& active : attacker.effects) {
        const content::Effect* effect = world.content().effects.find(active.kind);
        if (!effect) {
            continue;
        }
        for (const auto& [modifier, amount] : effect->traits.modifiers) {
            if (modifier == content::Modifier::Hit && named < figures.effects.size()) {
                const double points = amount.at(active.power) * active.stacks;
                figures.effects[named++] = {active.kind, points};
                figures.other_points -= points;
            }
        }
    }
}

} // namespace

bool roll_to_hit(Scene& scene, const Character& attacker, const Character& defender,
                 bool two_handed, double aim_points, world::Swing& swing) {
    world::HitFigures& figures = swing.hit;
    const rules::HitRules& rules = scene.rules.hit;
    const bool rarely_misses = attacker.is(content::State::RarelyMisses);
    if (rules.model == rules::HitModel::Skill) {
        figures.contest = contest_between(scene, attacker, defender, swing);
    }
    const double base = figures.contest
                            ? rules::skill_hit_chance(rules, *figures.contest)
                            : rules::level_hit_chance(rules, attacker.level, defender.level);
    figures.base = rules::held_hit_chance(rules, base, rarely_misses);
    itemise_points(scene.world, attacker, figures);
    figures.aim_points = aim_points;
    figures.blinded = attacker.is(content::State::Blinded);
    figures.chance = rules::modified_hit_chance(
        rules, figures.base, attacker.modifier(content::Modifier::Hit) + aim_points,
        figures.blinded, rarely_misses);

    figures.flat_miss_chance = rules::flat_miss_chance(rules, two_handed, defender.level);
    figures.flat_missed =
        scene.world.dice().chance(rules::Roll::FlatMiss, figures.flat_miss_chance);
    if (figures.flat_missed) {
        return false;
    }
    figures.roll = scene.world.dice().fraction(rules::Roll::Hit) * 100;
    return figures.roll < figures.chance;
}

} // namespace ninefold::combat

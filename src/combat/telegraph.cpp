#include "telegraph.hpp"

#include "actions.hpp"
#include "guarded_abilities.hpp"
#include "turns.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/growth.hpp"
#include "ninefold/world/sheet.hpp"

namespace ninefold::combat {
namespace {

double full_poise(const World& world, const Character& npc, const content::Telegraph& telegraph) {
    const content::NpcKind* kind = world.kind_of(npc);
    const content::Tier& tier =
        world.content().tiers[kind ? kind->tier : world.content().game.default_tier];
    const double usual = kind ? kind->poise.value_or(tier.poise) : tier.poise;
    return rules::percent_of(npc.sheet.max_health, telegraph.poise.value_or(usual));
}

void leave_open(Scene& scene, Character& npc, const world::WindUp& wind_up) {
    World& world = scene.world;
    bool perfect = false;
    for (const CharacterHandle handle : wind_up.perfect_dodgers) {
        const Character* dodger = world.characters.find(handle);
        if (dodger && dodger->room == npc.room) {
            scene.emit(world::PerfectDodge{handle, npc.handle});
            perfect = true;
        }
    }
    const rules::TelegraphRules& rules = scene.rules.telegraph;
    const Duration open = from_seconds(in_seconds(rules.open) * (perfect ? rules.perfect_open : 1));
    world::apply_effect(world, npc, world.content().game.effects.open,
                        {npc.handle, world::power_of(npc), open});
}

} // namespace

void begin_wind_up(World& world, Character& npc, const content::Ability& ability,
                   const Character& target) {
    const content::Telegraph& telegraph = *ability.telegraph;
    const rules::TelegraphRules& rules = world.rules_in(npc.room).figures.telegraph;
    const bool for_novices = std::min(npc.level, target.level) < rules.novice_level;
    const int rounds = std::max(telegraph.rounds, for_novices ? rules.novice_rounds : 1);
    const double poise = full_poise(world, npc, telegraph);
    const double for_one = npc.is_player() ? poise : poise / world::growth_for_party(world, npc);
    world::drop_order(world, npc);
    npc.stance.charge.reset();
    npc.stance.guard.reset();
    npc.fight.wind_up = {.ability = ability.id,
                         .spots = telegraph.spots.empty() ? EnumSet<rules::Spot>{target.stance.spot}
                                                          : telegraph.spots,
                         .lands = world::next_round_in(world, world.room_of(npc)) +
                                  (rounds - 1) * world.figures().timing.round,
                         .full_poise = poise,
                         .charged_poise = rules::percent_of(for_one, telegraph.charged_poise)};
}

void warn_of_wind_up(Scene& scene, Character& npc) {
    std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
    if (wind_up && !npc.is_fallen()) {
        const auto left = (wind_up->lands - scene.world.now) / scene.world.figures().timing.round;
        scene.emit(world::Warning{npc.handle, !std::exchange(wind_up->announced, true),
                                  std::max(1, static_cast<int>(left))});
    }
}

void land_wind_up(Scene& scene, Character& npc) {
    World& world = scene.world;
    if (!npc.fight.wind_up || npc.fight.wind_up->lands > world.now || !claim_round(world, npc)) {
        return;
    }
    const world::WindUp wind_up = *std::exchange(npc.fight.wind_up, std::nullopt);
    const content::Ability* ability = world.content().abilities.find(wind_up.ability);
    if (!ability) {
        return;
    }
    std::vector<const Character*> caught = area_targets(world, npc);
    std::erase_if(caught, [&](const Character* foe) {
        return !foe->fight.engaged || !wind_up.spots.has(foe->stance.spot);
    });
    scene.emit(world::AbilityUsed{npc.handle, ability->id});
    world.send({.line = &ability->opening, .to = world::Audience::Room, .actor = npc.handle});
    if (caught.empty()) {
        scene.emit(world::TelegraphMissed{npc.handle});
    }
    std::vector<Character*> struck = world.edit(caught);
    drop_guarded_targets(scene, npc, *ability, struck);
    if (struck.empty()) {
        leave_open(scene, npc, wind_up);
        scene.emit(world::TelegraphEnded{npc.handle});
        return;
    }
    perform(scene, npc, ability->action_list, struck,
            {.power = world::power_of(npc), .ability = ability, .origin = &ability->origin});
    swing_flurries(scene);
    scene.emit(world::TelegraphEnded{npc.handle, struck.front()->handle});
}

void shake_poise(Scene& scene, const Character& attacker, Character& npc, double poise) {
    std::optional<world::WindUp>& wind_up = npc.fight.wind_up;
    if (!wind_up || npc.is_fallen()) {
        return;
    }
    wind_up->poise += poise;
    if (wind_up->poise >= wind_up->full_poise) {
        stagger(scene, &attacker, npc);
    }
}

void stagger(Scene& scene, const Character* breaker, Character& npc) {
    if (npc.is_fallen() || !std::exchange(npc.fight.wind_up, std::nullopt)) {
        return;
    }
    if (breaker) {
        scene.emit(world::Staggered{breaker->handle, npc.handle});
    } else {
        scene.emit(world::BlowLost{npc.handle});
    }
    const Character& giver = breaker ? *breaker : npc;
    world::apply_effect(scene.world, npc, scene.world.content().game.effects.staggered,
                        {giver.handle, world::power_of(giver)});
}

} // namespace ninefold::combat

#include "ninefold/ai/conditions.hpp"

#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::ai {
namespace {

using content::Sign;
using content::When;
using world::Character;
using world::World;

/// The first enemy that has the fighter as its target and passes a test.
template <class Test>
const Character* find_assailant(const World& world, const Character& fighter, Test test) {
    for (const Character* foe : world::enemies_present(world, fighter)) {
        if (foe->fight.engaged && foe->fight.target == fighter.handle && test(*foe)) {
            return foe;
        }
    }
    return nullptr;
}

const Character* charging_at(const World& world, const Character& fighter) {
    return find_assailant(world, fighter,
                          [](const Character& foe) { return foe.stance.charge.has_value(); });
}

bool is_thwarted(const World& world, const Character& fighter) {
    const Character* target = target_of(world, fighter);
    return target && fighter.stance.aim &&
           combat::guarded_zones(world, *target).has(rules::zone_struck(*fighter.stance.aim));
}

bool is_escorted(const World& world, const Character& fighter) {
    return std::ranges::any_of(fighter.retinue, [&](world::CharacterHandle handle) {
        const Character& retainer = world.characters[handle];
        return retainer.room == fighter.room && content::fights(retainer.npc.bond);
    });
}

bool within(double part, double whole, std::optional<double> above, std::optional<double> below) {
    const double percent = whole > 0 ? 100 * part / whole : 0;
    return (!above || percent > *above) && (!below || percent < *below);
}

bool round_fits(const When& when, int round) {
    return round >= when.from_round && round <= when.until_round.value_or(round) &&
           (round - when.from_round) % when.every == 0;
}

bool effects_fit(const Character& bearer, const std::vector<Id<content::Effect>>& has,
                 const std::vector<Id<content::Effect>>& lacks) {
    const auto borne = [&](Id<content::Effect> effect) {
        return world::find_effect(bearer, effect) != nullptr;
    };
    return std::ranges::all_of(has, borne) && std::ranges::none_of(lacks, borne);
}

bool signs_fit(const World& world, const Character& fighter, EnumSet<Sign> is,
               EnumSet<Sign> is_not) {
    return (is.empty() && is_not.empty()) || std::ranges::all_of(values_of<Sign>, [&](Sign sign) {
               return (!is.has(sign) || shows(world, fighter, sign)) &&
                      (!is_not.has(sign) || !shows(world, fighter, sign));
           });
}

bool self_fits(const World& world, const Character& fighter, const When& when) {
    const world::Vitals& vitals = fighter.vitals;
    const world::Sheet& sheet = fighter.sheet;
    return within(vitals.health, sheet.max_health, when.health_above, when.health_below) &&
           within(vitals.sp, sheet.max_sp, when.sp_above, when.sp_below) &&
           within(vitals.ep, sheet.max_ep, when.ep_above, when.ep_below) &&
           effects_fit(fighter, when.has, when.lacks) &&
           signs_fit(world, fighter, when.is, when.is_not);
}

bool target_fits(const World& world, const Character* target, const When& when) {
    if (!target) {
        return !when.target_health_above && !when.target_health_below && when.target_has.empty() &&
               when.target_is.empty();
    }
    return within(target->vitals.health, target->sheet.max_health, when.target_health_above,
                  when.target_health_below) &&
           effects_fit(*target, when.target_has, when.target_lacks) &&
           signs_fit(world, *target, when.target_is, when.target_is_not);
}

bool company_fits(const World& world, const Character& fighter, const When& when) {
    if (when.ally_health_below &&
        world::health_percent(most_hurt_ally(world, fighter)) >= *when.ally_health_below) {
        return false;
    }
    if (when.foes_at_least == 0 && !when.foes_at_most) {
        return true;
    }
    const auto foes = static_cast<int>(world::enemies_present(world, fighter).size());
    return foes >= when.foes_at_least && foes <= when.foes_at_most.value_or(foes);
}

} // namespace

bool roll_to_apply(World& world, const Character& fighter, const When& when) {
    return round_fits(when, fighter.fight.rounds + 1) && self_fits(world, fighter, when) &&
           target_fits(world, target_of(world, fighter), when) &&
           company_fits(world, fighter, when) &&
           world.dice().chance(rules::Roll::Tactic, when.chance);
}

bool shows(const World& world, const Character& fighter, Sign sign) {
    switch (sign) {
    case Sign::Aiming: return fighter.stance.aim.has_value();
    case Sign::Charging: return fighter.stance.charge.has_value();
    case Sign::Guarding: return fighter.stance.guard.has_value();
    case Sign::WindingUp: return fighter.fight.wind_up.has_value();
    case Sign::Open: return world::find_effect(fighter, world.content().game.effects.open);
    case Sign::Helpless: return fighter.is_helpless();
    case Sign::InDanger: return combat::threatened_spots(world, fighter).has(fighter.stance.spot);
    case Sign::ChargedAt:
        return find_assailant(world, fighter, [](const Character& foe) {
            return foe.stance.charge && foe.stance.charge->ready;
        });
    case Sign::Targeted:
        return find_assailant(world, fighter, [](const Character& /*foe*/) { return true; });
    case Sign::Thwarted: return is_thwarted(world, fighter);
    case Sign::AtBack: return fighter.stance.spot == rules::Spot::Back;
    case Sign::OutOfReach: {
        const Character* target = target_of(world, fighter);
        return target && !world::shoots(world, fighter) &&
               !combat::in_reach(world, fighter, *target);
    }
    case Sign::Escorted: return is_escorted(world, fighter);
    case Sign::Shielded: return world::has_shield(world, fighter);
    }
    return false;
}

const Character* target_of(const World& world, const Character& fighter) {
    const Character* target = world.characters.find(fighter.fight.target);
    return target && target->room == fighter.room && !target->is_fallen() ? target : nullptr;
}

const Character& most_hurt_ally(const World& world, const Character& fighter) {
    const Character* worst = &fighter;
    for (const world::CharacterHandle handle : world.room_of(fighter).fighters) {
        const Character& other = world.characters[handle];
        if (!other.is_fallen() && world::health_percent(other) < world::health_percent(*worst) &&
            world::are_allies(world, fighter, other)) {
            worst = &other;
        }
    }
    return *worst;
}

const Character* mark_for(const World& world, const Character& user,
                          const content::Ability& ability) {
    if (ability.is_hostile()) {
        return target_of(world, user);
    }
    return ability.target == content::Targeting::Ally ? &most_hurt_ally(world, user) : &user;
}

std::optional<rules::Zone> incoming_zone(const World& world, const Character& fighter) {
    const Character* foe = charging_at(world, fighter);
    if (foe && foe->stance.charge) {
        return rules::zone_struck(foe->stance.charge->aim);
    }
    foe = find_assailant(world, fighter,
                         [](const Character& other) { return other.stance.aim.has_value(); });
    if (foe && foe->stance.aim) {
        return rules::zone_struck(*foe->stance.aim);
    }
    return std::nullopt;
}

rules::Aim opening(const World& world, const Character& fighter) {
    const Character* target = target_of(world, fighter);
    const auto guarded = target ? combat::guarded_zones(world, *target) : EnumSet<rules::Zone>{};
    if (!guarded.has(rules::Zone::Left)) {
        return rules::Aim::Left;
    }
    return guarded.has(rules::Zone::Right) ? rules::Aim::Down : rules::Aim::Right;
}

} // namespace ninefold::ai

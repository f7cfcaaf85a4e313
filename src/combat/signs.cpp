#include "ninefold/combat/signs.hpp"

#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/threats.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

using content::Sign;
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
           guarded_zones(world, *target).has(rules::zone_struck(*fighter.stance.aim));
}

bool is_escorted(const World& world, const Character& fighter) {
    return std::ranges::any_of(fighter.retinue, [&](world::CharacterHandle handle) {
        const Character& retainer = world.characters[handle];
        return retainer.room == fighter.room && content::fights(retainer.npc.bond);
    });
}

bool aims_soft(const World& world, const Character& fighter) {
    const Character* target = target_of(world, fighter);
    const world::Stance& stance = fighter.stance;
    const std::optional<rules::Aim> aim =
        stance.charge && stance.charge->aimed ? stance.charge->aim : stance.aim;
    return target && aim && soft_zone(*target) == rules::zone_struck(*aim);
}

/// The zone in which a guard would stop a blow that lands in the coming round, and can't be left.
std::optional<rules::Zone> zone_to_guard(const World& world, const Character& fighter) {
    const std::optional<Threat> threat = next_threat(world, fighter);
    return threat && !threat->can_leave && threat->rounds == 1 ? threat->telegraph->guard
                                                               : std::nullopt;
}

bool should_charge(const World& world, const Character& fighter) {
    const std::optional<Threat> threat = next_threat(world, fighter);
    return threat && !threat->can_leave && threat->rounds >= 2 &&
           threat->telegraph->charged_poise > 0;
}

bool is_npcs_minion(const World& world, const Character& other) {
    return other.npc.owner && !world::master_of(world, other).is_player();
}

bool ignores_helper(const World& world, const Character& fighter) {
    const Character* target = target_of(world, fighter);
    return (!target || !is_npcs_minion(world, *target)) && helper_in_reach(world, fighter);
}

bool reaches_the_back(const World& world, const Character& fighter) {
    const auto reaches = [&](const content::Lesson& lesson) {
        const content::Ability& ability = world.content().abilities[lesson.ability];
        return lesson.level <= fighter.level && ability.is_hostile() &&
               ability.kind == content::AbilityKind::Spell;
    };
    return world::shoots(world, fighter) ||
           (fighter.is_player() &&
            std::ranges::any_of(world.class_of(fighter)->abilities, reaches));
}

} // namespace

bool shows(const World& world, const Character& fighter, Sign sign) {
    switch (sign) {
    case Sign::Aiming: return fighter.stance.aim.has_value();
    case Sign::Charging: return fighter.stance.charge.has_value();
    case Sign::Guarding: return fighter.stance.guard.has_value();
    case Sign::WindingUp: return fighter.fight.wind_up.has_value();
    case Sign::Open: return world::find_effect(fighter, world.content().game.effects.open);
    case Sign::Helpless: return fighter.is_helpless();
    case Sign::InDanger: return threatened_spots(world, fighter).has(fighter.stance.spot);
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
        return target && !world::shoots(world, fighter) && !in_reach(world, fighter, *target);
    }
    case Sign::Escorted: return is_escorted(world, fighter);
    case Sign::Shielded: return world::has_shield(world, fighter);
    case Sign::Soft: return soft_zone(fighter).has_value();
    case Sign::AimsSoft: return aims_soft(world, fighter);
    case Sign::ShouldGuard: return zone_to_guard(world, fighter).has_value();
    case Sign::ShouldCharge: return should_charge(world, fighter);
    case Sign::ShouldFoil: return next_threat(world, fighter).value_or(Threat{}).foil != nullptr;
    case Sign::IgnoresHelper: return ignores_helper(world, fighter);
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
    if (const std::optional<rules::Zone> zone = zone_to_guard(world, fighter)) {
        return zone;
    }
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

std::optional<rules::Zone> soft_zone(const Character& npc) {
    const auto points = [&](rules::Zone zone) { return npc.sheet.zones[zone]; };
    const rules::Zone softest = std::ranges::min(values_of<rules::Zone>, {}, points);
    return points(softest) < 0 ? std::optional{softest} : std::nullopt;
}

rules::Aim aim_at(rules::Zone zone) {
    if (zone == rules::Zone::Top) {
        return rules::Aim::Down;
    }
    return zone == rules::Zone::Left ? rules::Aim::Left : rules::Aim::Right;
}

const Character* helper_in_reach(const World& world, const Character& fighter) {
    const Character* found = nullptr;
    for (const world::CharacterHandle handle : world.room_of(fighter).fighters) {
        const Character& other = world.characters[handle];
        if (is_npcs_minion(world, other) && !other.is_fallen() &&
            world::are_enemies(fighter, world::master_of(world, other)) &&
            (!is_sheltered(world, other) || reaches_the_back(world, fighter)) &&
            (!found || other.vitals.health < found->vitals.health)) {
            found = &other;
        }
    }
    return found;
}

rules::Aim opening(const World& world, const Character& fighter) {
    const Character* target = target_of(world, fighter);
    const auto guarded = target ? guarded_zones(world, *target) : EnumSet<rules::Zone>{};
    if (!guarded.has(rules::Zone::Left)) {
        return rules::Aim::Left;
    }
    return guarded.has(rules::Zone::Right) ? rules::Aim::Down : rules::Aim::Right;
}

} // namespace ninefold::combat

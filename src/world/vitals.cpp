#include "ninefold/world/vitals.hpp"

#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/events/condition.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

double recovery_rate(const rules::RecoveryRules& rules, Posture posture) {
    const EnumMap<Posture, double> rates{
        {rules.standing, rules.sitting, rules.resting, rules.sleeping}};
    return rates[posture];
}

/// Low vigour and a held guard slow EP by the same share as they do in a fight.
double ep_recovery_share(const rules::RuleSet& rules, const Character& character) {
    const double usual = rules::round_recovery(rules, character.level, false, 0);
    const double slowed =
        rules::round_recovery(rules, character.level, character.stance.guard.has_value(),
                              character.modifier(content::Modifier::EpRecovery));
    return usual > 0 ? std::max(slowed / usual, 0.0) : 1;
}

void add_within(double& vital, double amount, double most) {
    vital = std::max(0.0, std::min(vital + amount, most));
}

void set_resource(const World& world, std::vector<ResourceLevel>& levels,
                  Id<content::Resource> resource, double points) {
    const auto found = std::ranges::find(levels, resource, &ResourceLevel::kind);
    ResourceLevel& level =
        found != levels.end() ? *found : levels.emplace_back(ResourceLevel{resource});
    level.points = std::clamp<double>(points, 0, world.content().resources[resource].most);
}

void recover_at_peace(const World& world, Character& character) {
    character.resources = current_resources(world, character);
    character.vitals = current_vitals(world, character);
}

/// Notes who took an NPC's health. What it has healed since is owed to no one, so earlier claims
/// shrink to the health that is still missing.
void note_dealer(const World& world, Character& npc, CharacterHandle by, double health) {
    std::vector<DamageDealt>& claims = npc.fight.wounded_by;
    const double missing = npc.sheet.max_health - npc.vitals.health;
    double claimed = 0;
    for (const DamageDealt& claim : claims) {
        claimed += claim.health;
    }
    if (claimed > missing) {
        for (DamageDealt& claim : claims) {
            claim.health *= missing / claimed;
        }
        std::erase_if(claims, [](const DamageDealt& claim) { return claim.health <= 0; });
    }
    const Character* attacker = world.characters.find(by);
    const CharacterHandle dealer = attacker ? master_of(world, *attacker).handle : by;
    if (const auto own = std::ranges::find(claims, dealer, &DamageDealt::dealer);
        own != claims.end()) {
        own->health += health;
    } else {
        claims.push_back({dealer, health});
    }
}

} // namespace

Vitals current_vitals(const World& world, const Character& character) {
    Vitals vitals = character.vitals;
    const Instant since = std::exchange(vitals.settled, world.now);
    if (character.fight.engaged || character.is_fallen() || world.now <= since) {
        return vitals;
    }
    const Sheet& sheet = character.sheet;
    const rules::RuleSet& rules = world.rules_in(character.room).figures;
    const double percent =
        recovery_rate(world.figures().recovery, character.posture) * in_seconds(world.now - since);
    const double ep_percent = percent * ep_recovery_share(rules, character);
    add_within(vitals.health, rules::percent_of(sheet.max_health, percent), sheet.max_health);
    add_within(vitals.sp, rules::percent_of(sheet.max_sp, percent), sheet.max_sp);
    add_within(vitals.ep, rules::percent_of(sheet.max_ep, ep_percent), sheet.max_ep);

    const Instant draining = std::max(since, character.fight.exerted + rules.adrenaline.pause);
    const double drained =
        rules.adrenaline.drain_per_second * std::max(0.0, in_seconds(world.now - draining));
    add_within(vitals.adrenaline, -drained, rules.adrenaline.most);
    return vitals;
}

std::vector<ResourceLevel> current_resources(const World& world, const Character& character) {
    std::vector<ResourceLevel> levels = character.resources;
    if (const content::Class* own_class = world.class_of(character);
        own_class && !character.fight.engaged) {
        for (const Id<content::Resource> resource : own_class->resources) {
            set_resource(world, levels, resource, resource_of(world, character, resource));
        }
    }
    return levels;
}

double resource_of(const World& world, const Character& character, Id<content::Resource> resource) {
    const content::Class* own_class = world.class_of(character);
    if (!own_class || std::ranges::count(own_class->resources, resource) == 0) {
        return 0;
    }
    const content::Resource& kind = world.content().resources[resource];
    const auto level = std::ranges::find(character.resources, resource, &ResourceLevel::kind);
    double points = level == character.resources.end() ? kind.starts : level->points;
    const Duration at_peace =
        character.fight.engaged ? Duration{} : world.now - character.vitals.settled;
    add_within(points, kind.per_second * std::max(0.0, in_seconds(at_peace)), kind.most);
    return points;
}

void restore(World& world, Character& character, Id<content::Resource> resource, double points) {
    if (!character.is_fallen()) {
        recover(world, character);
        set_resource(world, character.resources, resource,
                     resource_of(world, character, resource) + points);
    }
}

void recover(const World& world, Character& character) {
    if (character.fight.engaged) {
        character.vitals.settled = world.now;
    } else {
        recover_at_peace(world, character);
    }
}

void refill(const World& world, Character& character) {
    character.vitals.health = character.sheet.max_health;
    character.vitals.sp = character.sheet.max_sp;
    character.vitals.ep = character.sheet.max_ep;
    character.vitals.settled = world.now;
}

void restore(World& world, Character& character, content::Vital vital, double amount) {
    if (character.is_fallen()) {
        return;
    }
    recover(world, character);
    Vitals& vitals = character.vitals;
    switch (vital) {
    case content::Vital::Health:
        add_within(vitals.health, std::max(amount, 0.0), character.sheet.max_health);
        break;
    case content::Vital::Sp: add_within(vitals.sp, amount, character.sheet.max_sp); break;
    case content::Vital::Ep: add_within(vitals.ep, amount, character.sheet.max_ep); break;
    case content::Vital::Adrenaline:
        add_within(vitals.adrenaline, amount,
                   world.rules_in(character.room).figures.adrenaline.most);
        break;
    }
}

void catch_breath(const World& world, Character& fighter, double ep, double sp) {
    recover(world, fighter);
    add_within(fighter.vitals.ep, ep, fighter.sheet.max_ep);
    add_within(fighter.vitals.sp, sp, fighter.sheet.max_sp);
}

void wound(World& world, Character& victim, int damage, CharacterHandle by, bool from_sparring) {
    if (damage <= 0 || victim.is_fallen() || victim.is(content::NpcFlag::Indestructible)) {
        return;
    }
    recover(world, victim);
    if (!victim.is_player() && !victim.npc.owner) {
        note_dealer(world, victim, by, std::min<double>(damage, victim.vitals.health));
    }
    victim.fight.hurt = world.now;
    const double before = std::exchange(
        victim.vitals.health, std::max(victim.vitals.health - damage, world.drill ? 1.0 : 0.0));
    if (victim.sheet.cues.has(content::Cue::Health)) {
        world.emit(victim, HealthFell{victim.handle, by, 100 * before / victim.sheet.max_health});
    }
    if (victim.is_fallen()) {
        victim.fight.felled_by = by;
        victim.fight.felled_in_sparring = from_sparring || spars(world, by, victim);
        wake_room(world, world.room_of(victim), world.now);
    }
}

bool spend_ep(Character& character, double ep) {
    if (character.vitals.ep < ep) {
        return false;
    }
    character.vitals.ep -= ep;
    character.vitals.ep_spent += ep;
    return true;
}

} // namespace ninefold::world

#include "ninefold/combat/abilities.hpp"

#include "actions.hpp"
#include "lost_target.hpp"
#include "orders.hpp"
#include "reactions.hpp"
#include "recruits.hpp"
#include "telegraph.hpp"
#include "turns.hpp"
#include "waste.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/conditions.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <cmath>

namespace ninefold::combat {
namespace {

using content::Ability;
using content::Targeting;
using world::Message;
using world::Refusal;

Message about_ability(const Character& user, const Ability& ability, MessageKey key,
                      double amount = 0) {
    return {
        .key = key,
        .actor = user.handle,
        .values = {.name = ability.name, .amount = static_cast<std::int64_t>(std::ceil(amount))}};
}

Message unmet_need(const World& world, const Character& user, const Ability& ability) {
    const content::Needs& needs = ability.needs;
    if (!world::meets(world, user, {.weapon = needs.weapon})) {
        Message message = about_ability(user, ability, "ability.needs_weapon"_msg);
        message.values.other = world.content().weapon_kinds[needs.weapon.front()].name;
        return message;
    }
    if (!world::meets(world, user, {.two_handed = needs.two_handed})) {
        return about_ability(user, ability, "ability.needs_two_handed"_msg);
    }
    if (!world::meets(world, user, {.two_weapons = needs.two_weapons})) {
        return about_ability(user, ability, "ability.needs_two_weapons"_msg);
    }
    if (!world::meets(world, user, {.shield = needs.shield})) {
        return about_ability(user, ability, "ability.needs_shield"_msg);
    }
    return about_ability(user, ability, "ability.needs_hiding"_msg);
}

Refusal readiness_refusal(const World& world, const Character& user, const Ability& ability) {
    if (user.is_helpless() || user.is_fallen() || user.fight.wind_up) {
        return about_ability(user, ability, "fight.helpless"_msg);
    }
    if (user.posture != world::Posture::Standing) {
        return about_ability(user, ability, "ability.not_standing"_msg);
    }
    if (user.busy) {
        return about_ability(user, ability, "attack.busy"_msg);
    }
    if (ability.kind == content::AbilityKind::Spell && user.is(content::State::Silenced)) {
        return about_ability(user, ability, "ability.silenced"_msg);
    }
    if (ability.kind == content::AbilityKind::Spell &&
        world.plan_of(user).flags.has(content::RoomFlag::NoMagic)) {
        return about_ability(user, ability, "ability.no_magic"_msg);
    }
    return std::nullopt;
}

Refusal means_refusal(const World& world, const Character& user, const Ability& ability) {
    if (user.is_player() && !world::meets(world, user, ability.needs)) {
        return unmet_need(world, user, ability);
    }
    const Instant fires = world.phase == world::Phase::Orders
                              ? world.now
                              : world::next_round_in(world, world.room_of(user));
    const Instant ready = world::ready_at(user.ability_cooldowns, ability.id);
    if (ready > fires) {
        return about_ability(user, ability, "ability.cooling"_msg, in_seconds(ready - world.now));
    }
    return std::nullopt;
}

Refusal price_refusal(const World& world, const Character& user, const Ability& ability) {
    const Price price = price_of(user, ability);
    const world::Vitals vitals = world::current_vitals(world, user);
    if (vitals.sp < price.sp) {
        return about_ability(user, ability, "ability.no_sp"_msg, price.sp);
    }
    if (vitals.ep < price.ep) {
        return about_ability(user, ability, "ability.no_ep"_msg, price.ep);
    }
    if (vitals.adrenaline < price.adrenaline) {
        return about_ability(user, ability, "ability.no_adrenaline"_msg, price.adrenaline);
    }
    for (const auto& [resource, points] : price.resources) {
        if (world::resource_of(world, user, resource) < points) {
            Message message = about_ability(user, ability, "ability.no_resource"_msg, points);
            message.values.other = world.content().resources[resource].name;
            return message;
        }
    }
    return std::nullopt;
}

Refusal enemy_refusal(const World& world, const Character& user, const Ability& ability,
                      const Character& target) {
    if (Refusal refusal = attack_refusal(world, user, target)) {
        return refusal;
    }
    if (!ability.telegraph && needs_reach(world, user, ability) && !in_reach(world, user, target)) {
        const bool at_back = user.stance.spot == rules::Spot::Back;
        return Message{.key = at_back ? "reach.from_back"_msg : "reach.sheltered"_msg,
                       .actor = user.handle,
                       .target = target.handle};
    }
    return does<content::Tame>(ability.action_list) ? tame_refusal(world, user, target)
                                                    : std::nullopt;
}

Refusal target_refusal(const World& world, const Character& user, const Ability& ability,
                       const Character* target) {
    if (ability.target == Targeting::Enemies) {
        const bool anyone = !reachable_area_targets(world, user, ability).empty();
        return anyone ? Refusal{} : about_ability(user, ability, "ability.no_foes"_msg);
    }
    if (!target) {
        return lost_target_refusal(world, user)
            .value_or(about_ability(user, ability, "ability.no_target"_msg));
    }
    if (ability.target == Targeting::Enemy) {
        return enemy_refusal(world, user, ability, *target);
    }
    if (target->is_fallen()) {
        return Message{
            .key = "ability.past_help"_msg, .actor = user.handle, .target = target->handle};
    }
    return std::nullopt;
}

void announce_queued(World& world, const Character& user, const Message& message) {
    // When the round runs at once, what it does is answer enough.
    if (must_wait(world, user)) {
        world.send(message);
    }
}

} // namespace

Price price_of(const Character& user, const Ability& ability) {
    const auto whole = [&](const content::Amount& amount) {
        return std::round(amount.at(world::power_of(user)));
    };
    // An NPC has no SP, adrenaline or resources: its cooldowns are what hold it back.
    if (!user.is_player()) {
        return {.ep = whole(ability.cost.ep)};
    }
    Price price{whole(ability.cost.sp), whole(ability.cost.ep), whole(ability.cost.adrenaline)};
    for (const auto& [resource, amount] : ability.cost.resources) {
        price.resources.emplace_back(resource, whole(amount));
    }
    return price;
}

bool needs_reach(const World& world, const Character& user, const Ability& ability) {
    const bool with_bow =
        does<content::ExtraSwing>(ability.action_list) && world::shoots(world, user);
    return ability.kind == content::AbilityKind::Skill && !ability.ranged && !with_bow;
}

std::vector<const Character*> reachable_area_targets(const World& world, const Character& user,
                                                     const Ability& ability) {
    std::vector<const Character*> targets = area_targets(world, user);
    if (!ability.telegraph && needs_reach(world, user, ability)) {
        std::erase_if(targets, [&](const Character* foe) { return !in_reach(world, user, *foe); });
    }
    return targets;
}

const Character* default_target(const World& world, const Character& user, const Ability& ability) {
    if (!ability.is_hostile()) {
        return &user;
    }
    if (const Character* target = world.characters.find(user.fight.target)) {
        if (target->room == user.room && !target->is_fallen()) {
            return target;
        }
    }
    return world::pick_target(world, user);
}

Refusal ability_refusal(const World& world, const Character& user, const Ability& ability,
                        const Character* target, bool from_item) {
    Refusal refusal = ability.is_hostile() ? violence_refusal(world, user) : std::nullopt;
    if (!refusal) {
        refusal = readiness_refusal(world, user, ability);
    }
    if (!refusal && !from_item) {
        refusal = means_refusal(world, user, ability);
    }
    if (!refusal) {
        refusal = target_refusal(world, user, ability, target);
    }
    if (!refusal && does<content::Summon>(ability.action_list)) {
        refusal = summon_refusal(world, user);
    }
    if (!refusal) {
        refusal =
            requirement_refusal(world, ability.requirement, ability.name, roles_of(user, target));
    }

    return refusal || from_item ? refusal : price_refusal(world, user, ability);
}

bool order_ability(World& world, Character& user, const Ability& ability, const Character* target,
                   world::Uid item) {
    const bool names_one = ability.target == Targeting::Enemy || ability.target == Targeting::Ally;
    if (!target || !names_one) {
        target = default_target(world, user, ability);
    }
    if (world.refused(ability_refusal(world, user, ability, target, item != 0))) {
        return false;
    }
    if (ability.target == Targeting::Enemies && !target) {
        target = reachable_area_targets(world, user, ability).front();
    }
    if (ability.is_hostile()) {
        resume(world, user);
        world::engage(world, user, world.edit(*target));
    }
    if (ability.telegraph && ability.is_hostile()) {
        pay_for(world, user, ability);
        begin_wind_up(world, user, ability, *target);
        return true;
    }
    world::queue_order(world, user, world::AbilityOrder{ability.id, target->handle, item});
    announce_queued(world, user, about_ability(user, ability, "ability.queued"_msg));
    return true;
}

void use_item(World& world, Character& user, world::Uid item, Character* target) {
    const world::Item& used = *world::item_at_hand(world, user, item);
    const content::ItemKind& kind = world.kind_of(used);
    Character& patient = target ? *target : user;
    if (world.refused(use_refusal(world, user, used, patient))) {
        return;
    }
    if (const Ability* ability = world.content().abilities.find(kind.use->ability)) {
        order_ability(world, user, *ability, target, item);
    } else if (user.fight.engaged) {
        world::queue_order(world, user, world::ItemOrder{item, patient.handle});
        announce_queued(
            world, user,
            {.key = "fight.item_queued"_msg, .actor = user.handle, .values = {.item = kind.name}});
    } else {
        Scene scene(world, world.room_of(user));
        consume(scene, user, item, patient);
        play_reactions(scene);
    }
}

} // namespace ninefold::combat

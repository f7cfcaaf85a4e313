#include "orders.hpp"

#include "actions.hpp"
#include "blows.hpp"
#include "guarded_abilities.hpp"
#include "procs.hpp"
#include "turns.hpp"
#include "waste.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/combat/attack.hpp"
#include "ninefold/core/overloaded.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

Character* if_present(const Scene& scene, CharacterHandle handle) {
    Character* character = scene.world.characters.find(handle);
    return character && character->room == scene.room.id ? character : nullptr;
}

std::vector<Character*> targets_of(const Scene& scene, const Character& user,
                                   const content::Ability& ability, Character* chosen) {
    switch (ability.target) {
    case content::Targeting::Enemies:
        return scene.world.edit(reachable_area_targets(scene.world, user, ability));
    case content::Targeting::Allies: return scene.world.edit(allies_of(scene.world, user));
    default: return {chosen};
    }
}

void after_paid_cast(Scene& scene, Character& caster, Character& target, double sp_paid) {
    World& world = scene.world;
    fire_cast_procs(scene, caster, target, sp_paid);
    const content::Style* style = world.content().styles.find(caster.sheet.style);
    if (style && style->trained_by_casting) {
        const Character* opponent = if_present(scene, caster.fight.target);
        world::practise_style(world, caster, opponent ? *opponent : target);
    }
}

void use_up(World& world, Character& user, world::Uid item) {
    std::erase_if(user.inventory, [&](const world::Item& carried) { return carried.uid == item; });
    for (Boxed<world::Item>& worn : user.equipment.values) {
        if (worn && worn->uid == item) {
            world::recover(world, user);
            worn.reset();
            world::refresh_sheet(world, user);
        }
    }
}

/// Takes a charge from an item, and the item with its last. It gives the item's kind; or null, if
/// the item has gone or can't be used, and then the user has been told why.
const content::ItemKind* take_charge(Scene& scene, Character& user, world::Uid uid,
                                     const Character& target) {
    World& world = scene.world;
    world::Item* item = world::item_at_hand(world, user, uid);
    const content::ItemKind* kind = item ? &world.kind_of(*item) : nullptr;
    if (!kind || !kind->use || !(kind->use->endless || world::is_held(user, uid))) {
        world.tell(user, "fight.item_gone"_msg);
        return nullptr;
    }
    if (world.refused(use_refusal(world, user, *item, target)) ||
        world.attempt(user, {.cue = content::Cue::Use, .item = uid, .item_kind = kind->id})
            .refused) {
        return nullptr;
    }
    const world::ItemUsed used{user.handle, *item};
    if (world::charges_left(world, *item) > 1 || kind->use->refillable) {
        ++item->spent;
    } else if (!kind->use->endless) {
        use_up(world, user, uid);
    }
    scene.emit(used);
    return kind;
}

/// That a potion has gone goes without saying.
void note_last_charge(World& world, Character& user, world::Uid uid,
                      const content::ItemKind& kind) {
    const world::Item* item = world::item_at_hand(world, user, uid);
    if (item ? world::charges_left(world, *item) == 0 : kind.use->charges > 1) {
        world.send({.key = item ? "use.empty"_msg : "use.used_up"_msg,
                    .actor = user.handle,
                    .values = {.item = kind.name}});
    }
}

void fire_ability(Scene& scene, Character& user, const world::AbilityOrder& order) {
    World& world = scene.world;
    const content::Ability* ability = world.content().abilities.find(order.ability);
    if (!ability) {
        return;
    }
    Character* chosen = if_present(scene, order.target);
    if (ability->target == content::Targeting::Enemy &&
        (!chosen || !world::are_enemies(user, *chosen))) {
        chosen = world::update_target(world, user);
    }
    if (world.refused(ability_refusal(world, user, *ability, chosen, order.item != 0))) {
        return;
    }
    const std::vector<Character*> targets = targets_of(scene, user, *ability, chosen);
    const content::ItemKind* item =
        order.item != 0 ? take_charge(scene, user, order.item, *targets.front()) : nullptr;
    if (item) {
        const text::Template& own_line = item->use->action_list.message;
        world.send({.key = "use.invokes"_msg,
                    .line = own_line.empty() ? nullptr : &own_line,
                    .to = world::Audience::Room,
                    .actor = user.handle,
                    .target = targets.front()->handle,
                    .values = {.item = item->name}});
    } else if (order.item != 0) {
        return;
    }
    const double sp_paid = item ? 0 : pay_for(world, user, *ability);
    scene.sp_refunded = 0;
    user.stance.guard_dropped = world.now;

    scene.emit(world::AbilityUsed{user.handle, ability->id});
    world.send({.line = &ability->opening,
                .to = world::Audience::Room,
                .actor = user.handle,
                .target = targets.front()->handle});
    if (ability->is_hostile()) {
        exert(scene, user, 0);
        for (Character* target : targets) {
            world::engage(world, user, *target);
            if (needs_reach(world, user, *ability)) {
                close_in(scene, user, *target);
            }
        }
    }
    const bool breaks_cover = ability->is_hostile() && user.is(content::State::Hidden);
    std::vector<Character*> reached = targets;
    drop_guarded_targets(scene, user, *ability, reached);
    perform(scene, user, ability->action_list, reached,
            {item ? content::Power{item->level} : world::power_of(user), ability, sp_paid, false,
             &ability->origin});
    if (sp_paid > 0) {
        after_paid_cast(scene, user, *targets.front(), sp_paid);
    }
    swing_flurries(scene);
    if (breaks_cover) {
        world::end_state(world, user, content::State::Hidden);
    }
    if (item) {
        note_last_charge(world, user, order.item, *item);
    }
}

/// A follower's fight holds its owner in the room too.
bool has_a_fight_to_flee(const Scene& scene, const Character& runner) {
    return runner.fight.engaged || std::ranges::any_of(runner.retinue, [&](CharacterHandle handle) {
               const Character* retainer = if_present(scene, handle);
               return retainer && retainer->fight.engaged;
           });
}

/// The NPCs that are fighting the ally turn on the rescuer.
void rescue(Scene& scene, Character& rescuer, const Character& ally) {
    bool drew_any = false;
    for (Character* foe : scene.world.edit(world::enemies_present(scene.world, ally))) {
        if (!foe->is_player() && foe->fight.target == ally.handle &&
            !attack_refusal(scene.world, rescuer, *foe)) {
            world::engage(scene.world, rescuer, *foe);
            foe->fight.target = rescuer.handle;
            drew_any = true;
        }
    }
    if (drew_any) {
        scene.emit(world::Rescued{rescuer.handle, ally.handle});
    } else {
        scene.world.tell(rescuer, "rescue.needless"_msg, ally.handle);
    }
}

} // namespace

void carry_out_order(Scene& scene, Hooks& hooks, Character& character) {
    World& world = scene.world;
    const world::Order order = *character.fight.order;
    world::drop_order(world, character);
    if (character.is_helpless()) {
        world.tell(character, "fight.order_lost"_msg);
        return;
    }
    std::visit(
        Overloaded{
            [&](const world::AbilityOrder& use) { fire_ability(scene, character, use); },
            [&](const world::FleeOrder& /*flight*/) {
                if (has_a_fight_to_flee(scene, character) &&
                    !world.refused(flight_refusal(character))) {
                    hooks.flee(character);
                }
            },
            [&](const world::RescueOrder& help) {
                if (const Character* ally = if_present(scene, help.ally)) {
                    rescue(scene, character, *ally);
                }
            },
            [&](const world::ItemOrder& use) {
                if (Character* target = if_present(scene, use.target)) {
                    consume(scene, character, use.item, *target);
                }
            },
            [&](const world::WeaponOrder& change) { hooks.change_weapon(character, change); },
        },
        order);
}

std::vector<const Character*> allies_of(const World& world, const Character& user) {
    std::vector<const Character*> allies;
    for (const CharacterHandle handle : world.room_of(user).occupants) {
        const Character& other = world.characters[handle];
        // An NPC helps those who fight beside it, not every bystander.
        const bool involved = user.is_player() || other.fight.engaged || &other == &user;
        if (involved && !other.is_fallen() && world::are_allies(world, user, other)) {
            allies.push_back(&other);
        }
    }
    return allies;
}

double pay_for(World& world, Character& user, const content::Ability& ability) {
    const Price price = price_of(user, ability);
    world::recover(world, user);
    world::spend_ep(user, price.ep);
    user.vitals.sp -= price.sp;
    user.vitals.adrenaline -= price.adrenaline;
    for (const auto& [resource, points] : price.resources) {
        world::restore(world, user, resource, -points);
    }
    if (ability.cooldown > Duration::zero()) {
        const double quicker = world.figures().stats.cooldown.steps(user.stat(rules::Stat::Speed));
        const double seconds = rules::plus_percent(in_seconds(ability.cooldown), -quicker);
        world::start_cooldown(user.ability_cooldowns, ability.id,
                              world.now + from_seconds(seconds));
    }
    return price.sp;
}

void consume(Scene& scene, Character& user, world::Uid item, Character& target) {
    if (const content::ItemKind* kind = take_charge(scene, user, item, target)) {
        perform(scene, user, kind->use->action_list, std::array{&target},
                {.power = {kind->level}, .origin = &kind->origin, .item_kind = kind->id});
        swing_flurries(scene);
        note_last_charge(scene.world, user, item, *kind);
    }
}

} // namespace ninefold::combat

#include "ninefold/play/equipment.hpp"

#include "refusal.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::play {

using content::ItemKind;
using content::Slot;

using world::Character;
using world::Item;
using world::Refusal;
using world::WeaponOrder;
using world::World;

namespace {

bool is_hand(Slot slot) {
    return slot == Slot::MainHand || slot == Slot::OffHand;
}

bool takes_both_hands(const ItemKind& kind) {
    return kind.weapon && kind.weapon->hands == 2;
}

/// Its own slot; or the spare one, while its own is taken and that is free.
Slot usual_slot(const World& world, const Character& wearer, Slot own) {
    const Slot spare = spare_slot(world, own);
    return wearer.equipment[own] && !wearer.equipment[spare] ? spare : own;
}

bool fits(const World& world, const ItemKind& kind, Slot slot) {
    const bool light = kind.weapon && world::is_light_melee(world, &*kind.weapon);
    return kind.slot == slot || (kind.slot && spare_slot(world, *kind.slot) == slot) ||
           (light && slot == Slot::OffHand);
}

Refusal change_refusal(const World& world, Character& wearer, const WeaponOrder& change) {
    const bool pack_full = !can_carry_more(world, wearer);
    if (change.item == 0) {
        if (!wearer.equipment[change.slot]) {
            return refusal(wearer, "gear.gone"_msg);
        }
        return pack_full ? refusal(wearer, "item.pack_full"_msg) : Refusal{};
    }
    const Item* item = find_carried(wearer, change.item);
    if (!item) {
        return refusal(wearer, "gear.gone"_msg);
    }
    const ItemKind& kind = world.kind_of(*item);
    if (pack_full && takes_both_hands(kind) && wearer.equipment[Slot::MainHand] &&
        wearer.equipment[Slot::OffHand]) {
        return refusal(wearer, "item.pack_full"_msg);
    }
    return equip_refusal(world, wearer, kind, change.slot);
}

/// Whatever the change would take off is asked first, and then what it would put on.
bool is_change_refused(World& world, Character& wearer, const WeaponOrder& change) {
    const Item* item = find_carried(wearer, change.item);
    for (const Slot slot : values_of<Slot>) {
        const bool comes_off = slot == change.slot || (slot == Slot::OffHand && item &&
                                                       takes_both_hands(world.kind_of(*item)));
        if (comes_off && wearer.equipment[slot] &&
            is_refused(world, wearer, content::Cue::Remove, *wearer.equipment[slot])) {
            return true;
        }
    }
    return item && is_refused(world, wearer, content::Cue::Wear, *item);
}

void take_off(World& world, Character& wearer, Slot slot) {
    if (Boxed<Item> worn = std::exchange(wearer.equipment[slot], std::nullopt)) {
        world.emit(wearer,
                   world::Unequipped{wearer.handle, wearer.inventory.emplace_back(std::move(*worn)),
                                     slot});
    }
}

void put_on(World& world, Character& wearer, Item item, Slot slot) {
    const ItemKind& kind = world.kind_of(item);
    if (takes_both_hands(kind)) {
        take_off(world, wearer, Slot::OffHand);
    }
    wearer.equipment[slot] = std::move(item);
    world.emit(wearer, world::Equipped{wearer.handle, *wearer.equipment[slot], slot});
    if (kind.weapon && wearer.posture == world::Posture::Standing) {
        combat::enter_stance(world, wearer);
    }
}

/// Tells the wearer when a change of gear has turned its chosen style off, or on again (S2).
void note_style(World& world, const Character& wearer, Id<content::Style> before) {
    const content::Style* chosen = world.content().styles.find(wearer.player->style);
    if (chosen && wearer.sheet.style != before) {
        world.send({.key = before == chosen->id ? "gear.style_lost"_msg : "gear.style_back"_msg,
                    .actor = wearer.handle,
                    .values = {.name = chosen->name}});
    }
}

void request(World& world, Character& wearer, const WeaponOrder& change) {
    if (!wearer.fight.engaged) {
        change_weapon(world, wearer, change);
    } else if (!is_hand(change.slot)) {
        world.tell(wearer, "gear.fighting"_msg);
    } else if (!world.refused(change_refusal(world, wearer, change))) {
        queue_order(world, wearer, change);
        world.tell(wearer, "gear.queued"_msg);
    }
}

} // namespace

Refusal equip_refusal(const World& world, const Character& wearer, const ItemKind& kind,
                      Slot slot) {
    if (!fits(world, kind, slot)) {
        return about_item("gear.wrong_hand"_msg, wearer, kind);
    }
    if (wearer.level < kind.level) {
        return world::Message{.key = "gear.level"_msg,
                              .actor = wearer.handle,
                              .values = {.item = kind.name, .amount = kind.level}};
    }
    if (kind.category && std::ranges::count(world.class_of(wearer)->armour, kind.category) == 0) {
        return world::Message{
            .key = "gear.category"_msg,
            .actor = wearer.handle,
            .values = {.item = kind.name,
                       .name = world.content().armour_categories[kind.category].name}};
    }
    if (slot == Slot::OffHand && has_two_handed_weapon(world, wearer)) {
        return about_item("gear.hands_full"_msg, wearer, kind);
    }
    return {};
}

void equip(World& world, Character& wearer, world::Uid item, std::optional<Slot> slot) {
    const ItemKind& kind = world.kind_of(*find_carried(wearer, item));
    if (kind.slot) {
        request(world, wearer, {item, slot.value_or(usual_slot(world, wearer, *kind.slot))});
    } else {
        world.send(about_item("gear.not_wearable"_msg, wearer, kind));
    }
}

void unequip(World& world, Character& wearer, Slot slot) {
    request(world, wearer, {.slot = slot});
}

void change_weapon(World& world, Character& fighter, const WeaponOrder& order) {
    if (world.refused(change_refusal(world, fighter, order)) ||
        is_change_refused(world, fighter, order)) {
        return;
    }
    const Id<content::Style> style_before = fighter.sheet.style;
    recover(world, fighter);
    take_off(world, fighter, order.slot);
    if (order.item != 0) {
        put_on(world, fighter, take_item(fighter.inventory, order.item), order.slot);
    }
    refresh_sheet(world, fighter);
    note_style(world, fighter, style_before);
}

Refusal free_slot_refusal(const World& world, const Character& wearer, const ItemKind& kind) {
    if (!kind.slot) {
        return about_item("gear.not_wearable"_msg, wearer, kind);
    }
    if (Refusal unfit = equip_refusal(world, wearer, kind, *kind.slot)) {
        return unfit;
    }
    const Slot usual = usual_slot(world, wearer, *kind.slot);
    for (const Slot slot : {usual, takes_both_hands(kind) ? Slot::OffHand : usual}) {
        if (const Boxed<Item>& worn = wearer.equipment[slot]) {
            return world::Message{.key = "gear.place_taken"_msg,
                                  .actor = wearer.handle,
                                  .values = {.item = kind.name, .name = world.kind_of(*worn).name}};
        }
    }
    return {};
}

std::optional<Slot> free_slot_for(const World& world, const Character& wearer,
                                  const ItemKind& kind) {
    if (!kind.slot || (takes_both_hands(kind) && wearer.equipment[Slot::OffHand])) {
        return std::nullopt;
    }
    for (const Slot slot : {usual_slot(world, wearer, *kind.slot), Slot::OffHand}) {
        if (!wearer.equipment[slot] && !equip_refusal(world, wearer, kind, slot)) {
            return slot;
        }
    }
    return std::nullopt;
}

} // namespace ninefold::play

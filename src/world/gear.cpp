#include "ninefold/world/gear.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

using content::Slot;

bool wears(const Character& character, Id<content::ItemKind> kind) {
    return std::ranges::any_of(character.equipment.values,
                               [&](const Boxed<Item>& item) { return item && item->kind == kind; });
}

} // namespace

const content::Weapon* weapon_in(const World& world, const Character& character, Slot hand) {
    // What an NPC holds is only for show.
    const Boxed<Item>& item = character.equipment[hand];
    if (!item || !character.is_player()) {
        return nullptr;
    }
    const std::optional<content::Weapon>& weapon = world.kind_of(*item).weapon;
    return weapon ? &*weapon : nullptr;
}

bool is_light_melee(const World& world, const content::Weapon* weapon) {
    return weapon && weapon->hands == 1 && !world.content().weapon_kinds[weapon->kind].ranged;
}

bool is_armed(const World& world, const Character& character) {
    return !character.player || weapon_in(world, character, Slot::MainHand) ||
           weapon_in(world, character, Slot::OffHand);
}

bool has_shield(const World& world, const Character& character) {
    if (const content::NpcKind* kind = world.kind_of(character)) {
        return kind->shield;
    }
    const Boxed<Item>& held = character.equipment[Slot::OffHand];
    return held && world.kind_of(*held).shield;
}

bool has_two_handed_weapon(const World& world, const Character& character) {
    const content::Weapon* weapon = weapon_in(world, character, Slot::MainHand);
    return weapon && weapon->hands == 2;
}

bool shoots(const World& world, const Character& character) {
    if (const content::NpcKind* kind = world.kind_of(character)) {
        return kind->attack.ranged;
    }
    const content::Weapon* weapon = weapon_in(world, character, Slot::MainHand);
    return weapon && world.content().weapon_kinds[weapon->kind].ranged;
}

bool meets(const World& world, const Character& character, const content::Needs& needs) {
    const content::Weapon* leading = weapon_in(world, character, Slot::MainHand);
    const bool right_kind =
        needs.weapon.empty() || (leading && std::ranges::count(needs.weapon, leading->kind) > 0);
    const bool paired = is_light_melee(world, leading) &&
                        is_light_melee(world, weapon_in(world, character, Slot::OffHand));
    return right_kind && (!needs.two_handed || has_two_handed_weapon(world, character)) &&
           (!needs.two_weapons || paired) && (!needs.shield || has_shield(world, character)) &&
           (!needs.hidden || character.is(content::State::Hidden));
}

std::vector<Id<content::ItemSet>> completed_sets(const World& world, const Character& character) {
    std::vector<Id<content::ItemSet>> sets;
    for (const Boxed<Item>& item : character.equipment.values) {
        const auto* set = item ? world.content().sets.find(world.kind_of(*item).set) : nullptr;
        // Looking only from a set's first piece counts each set once.
        if (set && set->pieces.front() == item->kind && std::ranges::count(sets, set->id) == 0 &&
            std::ranges::all_of(set->pieces, [&](auto piece) { return wears(character, piece); })) {
            sets.push_back(set->id);
        }
    }
    return sets;
}

rules::ArmourPoints armour_points(const World& world, const Character& player) {
    rules::ArmourPoints points{
        .flat = player.modifier(content::Modifier::Armour) +
                rules::constitution_armour(world.rules_in(player.room).figures.armour,
                                           player.stat(rules::Stat::Constitution))};
    for (const Boxed<Item>& item : player.equipment.values) {
        if (item) {
            const content::ItemKind& kind = world.kind_of(*item);
            (kind.shield ? points.flat : points.worn) +=
                rules::percent_of(kind.rating, item->condition);
        }
    }
    return points;
}

double armour_class(const World& world, const Character& player) {
    return armour_points(world, player).armour_class() - player.sheet.blessed_armour;
}

Item* find_carried(Character& character, Uid uid) {
    const auto found = std::ranges::find(character.inventory, uid, &Item::uid);
    return found == character.inventory.end() ? nullptr : &*found;
}

Item* find_equipped(Character& wearer, Uid uid) {
    for (Boxed<Item>& worn : wearer.equipment.values) {
        if (worn && worn->uid == uid) {
            return &*worn;
        }
    }
    return nullptr;
}

Item* item_at_hand(World& world, Character& character, Uid uid) {
    if (Item* carried = find_carried(character, uid)) {
        return carried;
    }
    if (Item* worn = find_equipped(character, uid)) {
        return worn;
    }
    std::vector<Item>& ground = world.room_of(character).items;
    const auto found = std::ranges::find(ground, uid, &Item::uid);
    return found == ground.end() ? nullptr : &*found;
}

bool is_held(const Character& character, Uid uid) {
    return std::ranges::count(character.inventory, uid, &Item::uid) > 0 ||
           std::ranges::any_of(character.equipment.values,
                               [&](const auto& worn) { return worn && worn->uid == uid; });
}

Slot spare_slot(const World& world, Slot slot) {
    return slot == Slot::Finger && world.figures().gear.rings == 1 ? slot : twin_of(slot);
}

int charges_left(const World& world, const Item& item) {
    const std::optional<content::ItemUse>& use = world.kind_of(item).use;
    // A reload may have cut the charges of an item that only its last use can take away.
    return use ? std::max(use->charges - item.spent, use->refillable ? 0 : 1) : 0;
}

Item take_item(std::vector<Item>& items, Uid uid) {
    const auto found = std::ranges::find(items, uid, &Item::uid);
    assert(found != items.end());
    Item item = std::move(*found);
    items.erase(found);
    return item;
}

int count_within(const Item& item, Id<content::ItemKind> kind) {
    return (item.kind == kind ? 1 : 0) +
           static_cast<int>(std::ranges::count(item.contents, kind, &Item::kind));
}

int count_held(const Character& holder, Id<content::ItemKind> kind) {
    int count = 0;
    for (const Item& item : holder.inventory) {
        count += count_within(item, kind);
    }
    for (const Boxed<Item>& worn : holder.equipment.values) {
        count += worn ? count_within(*worn, kind) : 0;
    }
    return count;
}

} // namespace ninefold::world

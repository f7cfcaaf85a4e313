#pragma once

#include "ninefold/rules/defence.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::world {

/// Null when that hand holds no weapon.
[[nodiscard]] const content::Weapon* weapon_in(const World& world, const Character& character,
                                               content::Slot hand);

/// An NPC always counts as armed.
[[nodiscard]] bool is_armed(const World& world, const Character& character);
[[nodiscard]] bool has_shield(const World& world, const Character& character);
[[nodiscard]] bool has_two_handed_weapon(const World& world, const Character& character);
/// Whether its leading swing reaches to and from the back (M7).
[[nodiscard]] bool shoots(const World& world, const Character& character);

[[nodiscard]] bool meets(const World& world, const Character& character,
                         const content::Needs& needs);

/// The sets of which every piece is worn.
[[nodiscard]] std::vector<Id<content::ItemSet>> completed_sets(const World& world,
                                                               const Character& character);

/// G5: a player's points, before any sunder.
[[nodiscard]] rules::ArmourPoints armour_points(const World& world, const Character& player);

/// G5, as shown to the player.
[[nodiscard]] double armour_class(const World& world, const Character& player);

/// Counts the item itself, and what is inside it.
[[nodiscard]] int count_within(const Item& item, Id<content::ItemKind> kind);

/// How many items of a kind a character carries, wears, or has in a bag.
[[nodiscard]] int count_held(const Character& holder, Id<content::ItemKind> kind);

/// Null when it is not carried.
Item* find_carried(Character& character, Uid uid);

/// Finds an item that the character carries or wears, or that lies in its room. It may be null.
Item* item_at_hand(World& world, Character& character, Uid uid);

/// Whether it is in the character's pack, or worn.
[[nodiscard]] bool is_held(const Character& character, Uid uid);

/// Where else something for this slot may go, as a second ring may; or else the slot itself.
[[nodiscard]] content::Slot spare_slot(const World& world, content::Slot slot);

/// For an item with a use. One that is endless always has one.
[[nodiscard]] int charges_left(const World& world, const Item& item);

/// Takes an item, which must be there, out of a list.
Item take_item(std::vector<Item>& items, Uid uid);

/// Null unless it is worn or wielded.
[[nodiscard]] Item* find_equipped(Character& wearer, Uid uid);

/// Whether it is one-handed and not a bow, and so can go in either hand.
[[nodiscard]] bool is_light_melee(const World& world, const content::Weapon* weapon);

} // namespace ninefold::world

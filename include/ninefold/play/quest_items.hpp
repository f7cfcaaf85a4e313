#pragma once

#include "ninefold/world/world.hpp"

// The items that quests ask for. One that a quest handed out may exist nowhere else, so a player
// can't part with it while a quest needs it, and gets another if it has gone all the same.

namespace ninefold::play {

/// Removes one such item, which the player must have: a loose one before one in a bag, and a worn
/// one last. Whatever was inside it moves to the player's pack.
world::Item take_held(world::World& world, world::Character& player, Id<content::ItemKind> kind);

/// Whether a quest that the player is on has yet to be brought items of this kind.
[[nodiscard]] bool is_wanted_for_quest(const world::World& world, const world::Character& player,
                                       Id<content::ItemKind> kind);

/// Why the holder can't sell, drop, give away or use up this item: a quest needs it, or something
/// inside it.
[[nodiscard]] world::Refusal quest_item_refusal(const world::World& world,
                                                const world::Character& holder,
                                                const world::Item& item);

/// The items that were handed to the player, that this quest still needs, and that have gone.
[[nodiscard]] std::vector<Id<content::ItemKind>>
lost_quest_items(const world::World& world, const world::Character& player,
                 const world::QuestProgress& progress);

} // namespace ninefold::play

#pragma once

#include "selector.hpp"

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::commands {

// Finding whom or what a player named. A `find_...` function says why when it finds nothing.

[[nodiscard]] Keywords keywords_of(const world::World& world, const world::Character& character);
[[nodiscard]] Keywords keywords_of(const world::World& world, const world::Item& item);
[[nodiscard]] Keywords keywords_of(const world::Corpse& corpse);

/// Everyone here that the player can see: NPCs that no one owns, then owned ones, then players.
[[nodiscard]] std::vector<const world::Character*> characters_in_sight(const Context& context);

/// Everyone who is playing.
[[nodiscard]] std::vector<const world::Character*> players_in(const world::World& world);
/// Rations the commands that look at everyone, so that no one can make rounds late with them.
[[nodiscard]] bool claim_survey(const Context& context);

/// `self` or `me`.
[[nodiscard]] bool names_self(std::string_view typed);

/// Refuses `all` where only one will do.
[[nodiscard]] bool is_single(const Context& context, const Selector& selector);

[[nodiscard]] world::Character* find_character(const Context& context, std::string_view typed);

/// A4: NPCs come first, and a player needs its whole name.
[[nodiscard]] world::Character* find_opponent(const Context& context, std::string_view typed);

/// One of the player's own NPCs if any fits, or else whoever does.
[[nodiscard]] world::Character* find_retainer(const Context& context, std::string_view typed);

/// A player anywhere in the world. One in another room needs its whole name.
[[nodiscard]] world::Character* find_player(const Context& context, std::string_view typed);

/// Pointers to items last only until their list changes.
using Items = std::vector<world::Item*>;

Items items_in(std::vector<world::Item>& items);
Items worn_by(world::Character& character);
[[nodiscard]] Items joined(Items first, const Items& second);
[[nodiscard]] Items select_items(const Context& context, const Selector& selector,
                                 const Items& items);
[[nodiscard]] std::vector<world::Uid> uids_of(const Items& items);

/// Among `items`, which the player has.
[[nodiscard]] Items find_items(const Context& context, const Selector& selector,
                               const Items& items);
[[nodiscard]] Items find_carried_items(const Context& context, const Selector& selector);

/// Among what is on the ground and what is carried; containers come before anything else.
[[nodiscard]] Items select_containers(const Context& context, const Selector& selector);

/// The newest first.
[[nodiscard]] std::vector<world::Corpse*> corpses_here(const Context& context);

} // namespace ninefold::commands

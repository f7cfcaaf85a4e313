#pragma once

#include "selector.hpp"

#include "ninefold/commands/interpreter.hpp"

namespace ninefold::commands {

// Finding whom or what a player named. A `find_...` function says why when it finds nothing.

Keywords keywords_of(const world::World& world, const world::Character& character);
Keywords keywords_of(const world::World& world, const world::Item& item);
Keywords keywords_of(const world::Corpse& corpse);

/// Everyone here that the player can see: NPCs that no one owns, then owned ones, then players.
std::vector<world::Character*> characters_in_sight(const Context& context);

/// Everyone who is playing.
std::vector<world::Character*> players_in(const world::World& world);
/// Rations the commands that look at everyone, so that no one can make rounds late with them.
bool may_survey(const Context& context);

/// `self` or `me`.
bool names_self(std::string_view typed);

/// Refuses `all` where only one will do.
bool is_single(const Context& context, const Selector& selector);

world::Character* find_character(const Context& context, std::string_view typed);

/// A4: NPCs come first, and a player needs its whole name.
world::Character* find_opponent(const Context& context, std::string_view typed);

/// One of the player's own NPCs if any fits, or else whoever does.
world::Character* find_retainer(const Context& context, std::string_view typed);

/// A player anywhere in the world. One in another room needs its whole name.
world::Character* find_player(const Context& context, std::string_view typed);

/// Pointers to items last only until their list changes.
using Items = std::vector<world::Item*>;

Items items_in(std::vector<world::Item>& items);
Items worn_by(world::Character& character);
Items joined(Items first, const Items& second);
Items select_items(const Context& context, const Selector& selector, const Items& items);
std::vector<world::Uid> uids_of(const Items& items);

/// Among `items`, which the player has.
Items find_items(const Context& context, const Selector& selector, const Items& items);
Items find_carried_items(const Context& context, const Selector& selector);

/// Among what is on the ground and what is carried; containers come before anything else.
Items select_containers(const Context& context, const Selector& selector);

/// The newest first.
std::vector<world::Corpse*> corpses_here(const Context& context);

} // namespace ninefold::commands

#pragma once

#include "ninefold/commands/interpreter.hpp"
#include "ninefold/text/selector.hpp"

namespace ninefold::commands {

using text::Keywords;
using text::keywords_from;
using text::Selector;

// Finding whom or what a player named. A `find_...` function says why when it finds nothing.

[[nodiscard]] Keywords keywords_of(const world::World& world, const world::Character& character);
[[nodiscard]] Keywords keywords_of(const world::World& world, const world::Item& item);
[[nodiscard]] Keywords keywords_of(const world::Corpse& corpse);

/// Everyone here that the player can see: NPCs that no one owns, then owned ones, then players.
[[nodiscard]] std::vector<const world::Character*> characters_in_sight(const Context& context);

/// Those of the characters that the words fit best.
[[nodiscard]] std::vector<const world::Character*>
matching(const Context& context, const Selector& selector,
         std::vector<const world::Character*> characters);

/// Everyone who is playing.
[[nodiscard]] std::vector<const world::Character*> players_in(const world::World& world);
/// Says whether the player may use a command that looks at everyone now, and tells it if not. A
/// crowded world allows one a second, so that no one can make rounds late with them.
[[nodiscard]] bool claim_survey(const Context& context);

/// Whether the word is `self` or `me`.
[[nodiscard]] bool names_self(std::string_view typed);

/// For a command that takes one thing. It returns false for `all`, and tells the player why.
[[nodiscard]] bool is_single(const Context& context, const Selector& selector);

[[nodiscard]] world::Character* find_character(const Context& context, std::string_view typed);

/// Finds someone to attack. NPCs come first, and a player needs its whole name (A4).
[[nodiscard]] world::Character* find_opponent(const Context& context, std::string_view typed);

/// One of the player's own NPCs if any fits, or else whoever does.
[[nodiscard]] world::Character* find_retainer(const Context& context, std::string_view typed);

/// Finds a player anywhere by its whole name, or else anyone in sight. The name of a player who is
/// not playing is never taken as short for someone else.
[[nodiscard]] world::Character* find_player(const Context& context, std::string_view typed);

/// The whole name of a character who need not be playing, spelled as it is; or nothing.
[[nodiscard]] std::optional<std::string> find_name(const Context& context, std::string_view typed);

/// A character by its whole name, playing or not. For one who is not, this gives null and has the
/// command run again once it has been read, so call it before doing anything else.
[[nodiscard]] world::Character* reach_character(const Context& context, std::string_view typed);

/// Pointers to items last only until their list changes.
using Items = std::vector<world::Item*>;

Items items_in(std::vector<world::Item>& items);
Items worn_by(world::Character& character);
[[nodiscard]] Items combined(Items first, const Items& second);
[[nodiscard]] Items select_items(const Context& context, const Selector& selector,
                                 const Items& items);
[[nodiscard]] std::vector<world::Uid> uids_of(const Items& items);

/// What the player carries, and then what it wears.
[[nodiscard]] Items belongings(const Context& context);
/// What lies in the room. In the dark, only a light can be found.
[[nodiscard]] Items items_on_ground(const Context& context);

/// Its belongings, and then what is on the ground. Every command counts `2.bag` in this order.
[[nodiscard]] Items items_at_hand(const Context& context);

/// Picks from the items at hand, for a command that can use only some of them. If the name means
/// one that is no use, as `get bag` does for a bag that is carried, only the usable ones count.
[[nodiscard]] Items select_usable(const Context& context, const Selector& selector,
                                  const Items& usable);

[[nodiscard]] Items find_belongings(const Context& context, const Selector& selector);
[[nodiscard]] Items find_carried_items(const Context& context, const Selector& selector);

/// As `find_carried_items`, but `all` and a count pass over what the player keeps.
[[nodiscard]] Items find_spare_items(const Context& context, const Selector& selector);

/// Picks containers at hand. If none fits, it picks any item, so the caller can say that it is
/// none.
[[nodiscard]] Items select_containers(const Context& context, const Selector& selector);

/// The corpses here, in the order that `look` lists them: the player's own, and then the newest.
[[nodiscard]] std::vector<world::Corpse*> corpses_here(const Context& context);
[[nodiscard]] std::vector<world::Corpse*> select_corpses(const Context& context,
                                                         const Selector& selector);

} // namespace ninefold::commands

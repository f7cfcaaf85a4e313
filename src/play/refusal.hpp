#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

[[nodiscard]] inline world::Refusal refusal(const world::Character& actor, MessageKey key,
                                            world::CharacterHandle target = {}) {
    return world::Message{.key = key, .actor = actor.handle, .target = target};
}

/// A line for a player about another whom it named, and who could be anywhere.
[[nodiscard]] inline world::Message about_player(MessageKey key, const world::Character& actor,
                                                 const world::Character& other) {
    return {.key = key, .actor = actor.handle, .target = other.handle, .personal = true};
}

/// A line for the actor alone, about an item.
[[nodiscard]] inline world::Message about_item(MessageKey key, const world::Character& actor,
                                               const content::ItemKind& item) {
    return {.key = key, .actor = actor.handle, .values = {.item = item.name}};
}

/// Puts an act on an item to the triggers, and says whether one of them stops it.
inline bool is_refused(world::World& world, const world::Character& doer, content::Cue cue,
                       const world::Item& item) {
    return world.attempt(doer, {.cue = cue, .item = item.uid, .item_kind = item.kind}).refused;
}

} // namespace ninefold::play

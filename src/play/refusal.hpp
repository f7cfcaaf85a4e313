#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

[[nodiscard]] inline world::Refusal refusal(const world::Character& actor, MessageKey key,
                                            world::CharacterHandle target = {}) {
    return world::Message{.key = key, .actor = actor.handle, .target = target};
}

/// A line for the actor alone, about an item.
[[nodiscard]] inline world::Message about_item(MessageKey key, const world::Character& actor,
                                               const content::ItemKind& item) {
    return {.key = key, .actor = actor.handle, .values = {.item = item.name}};
}

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

inline world::Refusal refusal(const world::Character& actor, MessageKey key,
                              world::CharacterHandle target = {}) {
    return world::Notice{.key = key, .actor = actor.handle, .target = target};
}

/// A line for the actor alone, or for its whole room, about an item.
inline world::Notice about_item(MessageKey key, const world::Character& actor,
                                Id<content::ItemKind> item,
                                world::Audience to = world::Audience::Actor) {
    return {.key = key, .to = to, .actor = actor.handle, .item = item};
}

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

// The sentence for each fact that needs only a sentence, and who reads it. There is one file in
// `facts/` for each file in `world/events/`. Blows and speech need more, and have their own.

namespace ninefold::view {

/// Empty for a fact that no one is told of, and for a fact of another family.
using Wording = std::optional<world::Message>;

[[nodiscard]] Wording word_condition(const world::World& world, const world::Event& event);
[[nodiscard]] Wording word_fighting(const world::World& world, const world::Event& event);
[[nodiscard]] Wording word_groups(const world::World& world, const world::Event& event);
[[nodiscard]] Wording word_items(const world::World& world, const world::Event& event);
[[nodiscard]] Wording word_progress(const world::World& world, const world::Event& event);
[[nodiscard]] Wording word_travel(const world::World& world, const world::Event& event);

[[nodiscard]] inline Wording word_fact(const world::World& world, const world::Event& event) {
    for (const auto word :
         {word_fighting, word_condition, word_travel, word_items, word_progress, word_groups}) {
        if (Wording wording = word(world, event)) {
            return wording;
        }
    }
    return std::nullopt;
}

[[nodiscard]] inline Wording to_actor(MessageKey key, world::CharacterHandle actor,
                                      world::CharacterHandle target = {},
                                      const text::Values& values = {}) {
    return world::Message{key, nullptr, world::Audience::Actor, actor, target, values};
}

[[nodiscard]] inline Wording to_room(MessageKey key, world::CharacterHandle actor,
                                     world::CharacterHandle target = {},
                                     const text::Values& values = {}) {
    return world::Message{key, nullptr, world::Audience::Room, actor, target, values};
}

[[nodiscard]] inline Wording to_others(MessageKey key, world::CharacterHandle actor,
                                       world::CharacterHandle target = {},
                                       const text::Values& values = {}) {
    return world::Message{key, nullptr, world::Audience::Others, actor, target, values};
}

} // namespace ninefold::view

#pragma once

#include "scene.hpp"

#include <algorithm>
#include <span>

namespace ninefold::combat {

/// Carries out the actions of an ability, a proc or an item: once for each target, and those
/// that fall on the actor once in all.
void perform(Scene& scene, Character& actor, const content::ActionList& action_list,
             std::span<Character* const> targets, const Cause& cause);

/// Whether the list has an action of one of these kinds.
template <class... Kinds>
[[nodiscard]] bool does(const content::ActionList& action_list) {
    return std::ranges::any_of(action_list.actions, [](const content::Action& action) {
        return (std::holds_alternative<Kinds>(action.what) || ...);
    });
}

} // namespace ninefold::combat

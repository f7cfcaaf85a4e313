#pragma once

#include "scene.hpp"

#include <algorithm>
#include <span>

namespace ninefold::combat {

/// Carries out the actions of an ability, a proc or an item: once for each target, and those
/// that do not fall on a target once in all.
void perform(Scene& scene, Character& actor, const content::ActionList& action_list,
             std::span<Character* const> targets, const Cause& cause);

/// Whether the list itself has an action of one of these kinds.
template <class... Kinds>
[[nodiscard]] bool does(const content::ActionList& action_list) {
    return std::ranges::any_of(action_list.actions, &content::Action::is<Kinds...>);
}

/// One action that harms, heals or hinders, about to fall on someone in the scene's room.
struct FightAction {
    Scene& scene;
    const Cause& cause;
    /// Null when no one there does it, as with a trap. It is then exact, and never a critical.
    Character* actor = nullptr;
    Character& recipient;
    /// Whose stacks `per_stack` counts. It may be null.
    const Character* target = nullptr;
    /// The list's message, if this action carries it.
    const text::Template* line = nullptr;
    /// A proc's own riposte is counted when the proc is rolled, in time for this round's phase 3.
    bool riposte_is_counted = false;
};

void carry_out(const FightAction& doing, const content::Action& action);

} // namespace ninefold::combat

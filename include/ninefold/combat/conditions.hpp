#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// The first part of a condition that does not hold.
struct Unmet {
    /// As the data spells it, less any `target_`. It is empty when all holds.
    std::string_view key;
    bool of_target = false;
    Id<content::Variable> variable;

    [[nodiscard]] explicit operator bool() const { return !key.empty(); }
};

/// With no dice, each `chance` holds.
[[nodiscard]] Unmet first_unmet(const world::World& world, const content::When& when,
                                const world::Roles& roles, rules::Dice* dice);

/// Whether a room's condition, or that of an NPC in it, holds with this character as the target.
[[nodiscard]] bool holds_for(const world::World& world, const content::Condition& when,
                             const world::Character& one, Id<content::RoomPlan> room,
                             world::CharacterHandle bearer = {});

/// Whether the answer could depend on who the target is.
[[nodiscard]] bool asks_about_target(const world::World& world, const content::When& when,
                                     const world::Roles& roles);

/// The roles in whatever a character does of its own accord. `target` may be null.
[[nodiscard]] inline world::Roles roles_of(const world::Character& actor,
                                           const world::Character* target) {
    return {.room = actor.room,
            .actor = actor.handle,
            .target = target ? target->handle : world::CharacterHandle{},
            .self = {.character = actor.handle},
            .npc = actor.npc.kind};
}

/// Whether a line of a priority list applies to this fighter's coming round. If its conditions
/// hold, it rolls the line's chance.
bool roll_to_apply(world::World& world, const world::Character& fighter, const content::When& when);

/// Why an ability or an item of this name can't be used, by its own `when`.
[[nodiscard]] world::Refusal requirement_refusal(const world::World& world,
                                                 const content::Requirement& requirement,
                                                 std::string_view name, const world::Roles& roles);

} // namespace ninefold::combat

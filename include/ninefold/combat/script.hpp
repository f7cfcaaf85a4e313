#pragma once

#include "ninefold/world/world.hpp"

// Carrying out lists of actions. Those of an ability, a proc or an item are done in their place in
// the round, as far as the first that waits or changes the world. The rest are put off.

namespace ninefold::combat {

/// What became of one action.
struct ActionResult {
    enum class Kind : std::uint8_t {
        done,
        skipped,
        /// It could not be done, and so neither is anything after it.
        failed,
        /// It would have passed a limit, which stops its whole chain.
        over_limit,
    };

    Kind kind = Kind::done;
    /// For the staff.
    std::string why;
};

/// Does an action that changes the world. Those whom it needs are there.
using WorldChanger = ActionResult (*)(world::World& world, const content::Action& action,
                                      const world::Roles& roles);

/// Whether a trigger's level, cooldowns, condition and chance all let it run; if so, it starts
/// the cooldowns and gives the outcome picked. It is null if not.
const content::ActionList* roll_trigger(world::World& world, const content::Trigger& trigger,
                                        const world::Roles& roles, double chance);

/// With no `changer`, as during a round, what changes the world is put off.
void run_trigger(world::World& world, const world::Firing& firing, WorldChanger changer);

/// Carries on with what was put off, unless a reload has changed it.
void resume_actions(world::World& world, const world::PendingActions& pending,
                    WorldChanger changer);

/// The actions of an NPC's tactic.
void run_tactic(world::World& world, world::Character& npc, const content::Actions& actions);

/// An NPC or a player speaks, unless a trigger refuses it.
void say_aloud(world::World& world, const world::Character& speaker, std::string_view words,
               bool shouted = false);

} // namespace ninefold::combat

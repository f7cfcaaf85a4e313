#include "guarded_abilities.hpp"

#include "defences.hpp"
#include "procs.hpp"
#include "reactions.hpp"
#include "turns.hpp"

#include "ninefold/world/gear.hpp"

namespace ninefold::combat {
namespace {

/// A shot goes where its user aims, or else at random as a swing does.
rules::Zone zone_of_ability(Scene& scene, const Character& user, const content::Ability& ability) {
    if (ability.telegraph && ability.telegraph->guard) {
        return *ability.telegraph->guard;
    }
    const std::vector<rules::Aim>& random = scene.rules.aim.random;
    return rules::zone_struck(
        user.stance.aim ? *user.stance.aim
                        : random[scene.world.dice().pick(rules::Roll::Direction, random.size())]);
}

bool guard_against(Scene& scene, const Character& user, const content::Ability& ability,
                   Character& target) {
    HeldReaction reaction{target.handle, user.handle};
    if (!is_guarding(scene.world, target) ||
        !try_guard(scene, target, zone_of_ability(scene, user, ability), ability.shot, reaction)) {
        return false;
    }
    reaction.line->line = scene.world.content().message("reaction.guard_ability"_msg);
    hold_reaction(scene, reaction);
    if (world::has_shield(scene.world, target)) {
        hold_defender_procs(scene, target, user, {content::Cue::Block}, world::SwingKind::Extra);
    }
    return true;
}

} // namespace

void drop_guarded_targets(Scene& scene, const Character& user, const content::Ability& ability,
                          std::vector<Character*>& targets) {
    const bool can_be_guarded =
        ability.telegraph ? ability.telegraph->guard.has_value() : ability.shot;
    if (can_be_guarded && ability.is_hostile()) {
        std::erase_if(targets, [&](Character* target) {
            return guard_against(scene, user, ability, *target);
        });
    }
}

} // namespace ninefold::combat

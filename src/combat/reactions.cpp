#include "reactions.hpp"

#include "actions.hpp"
#include "blows.hpp"
#include "procs.hpp"
#include "turns.hpp"

#include "ninefold/core/overloaded.hpp"
#include "ninefold/world/effects.hpp"

namespace ninefold::combat {
namespace {

bool are_both_standing(const world::Present& present) {
    return !present.actor->is_fallen() && !present.target->is_fallen();
}

void strike_with_spikes(Scene& scene, const world::Present& present) {
    const World& world = scene.world;
    const int level = world.kind_of(*present.equipped).level;
    const content::Damage spikes{.amount = {world.figures().gear.spike_damage.at(level)},
                                 .type = world.content().game.spike_damage_type};
    if (are_both_standing(present)) {
        strike(scene, *present.actor, *present.target, spikes, {},
               world.content().message("fight.spikes"_msg));
    }
}

void retaliate(Scene& scene, const world::Present& present, const FiredProc& fired) {
    const bool swings = does<content::ExtraSwing, content::Flurry>(*fired.action_list);
    if (are_both_standing(present) && (!swings || claim_swing(scene.world, *present.actor))) {
        carry_out_proc(scene, *present.actor, *present.target, fired);
    }
}

} // namespace

void hold_reaction(Scene& scene, const HeldReaction& reaction) {
    // The line and the ward belong to a blow that has been struck, wherever the two are by now.
    const world::Subjects anywhere{.actor = reaction.defender, .target = reaction.attacker};
    if (scene.world.is_heard(world::Event::kind_of<world::Defended>())) {
        scene.reactions.add(anywhere, *reaction.line);
    }
    if (reaction.spent_ward) {
        scene.reactions.add(anywhere, WardSpent{reaction.spent_ward});
    }
    if (reaction.spikes != 0) {
        scene.reactions.add({scene.room.id, reaction.defender, reaction.attacker, reaction.spikes},
                            SpikesStrike{});
    }
}

void play_reactions(Scene& scene) {
    scene.reactions.run_all(scene.world, [&](const world::Present& present, const Reaction& next) {
        std::visit(
            Overloaded{
                [&](const world::Defended& line) { scene.emit(line); },
                [&](WardSpent spent) { end_effect(scene.world, *present.actor, spent.ward); },
                [&](SpikesStrike) { strike_with_spikes(scene, present); },
                [&](const FiredProc& fired) { retaliate(scene, present, fired); },
                [&](FlurriesDue) { swing_flurries(scene); },
            },
            next);
    });
}

} // namespace ninefold::combat

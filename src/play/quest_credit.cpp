#include "ninefold/play/quests.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/events/travel.hpp"

// Decides which events count towards a quest, and queues the credit for them.

namespace ninefold::play {

void credit_quests(const world::World& world, const world::Event& event, world::Agenda& agenda) {
    using content::Feat;
    const auto credit = [&](world::CharacterHandle doer, const QuestCredit& done) {
        const world::Character& character = world.characters[doer];
        if (character.player && !character.player->quests.empty()) {
            // What was done counts even if the player has moved on, so no room is named.
            agenda.soon({.actor = doer}, done);
        }
    };
    event.match(
        [&](const world::Swing& swing) {
            if (swing.kind == world::SwingKind::MainHand ||
                swing.kind == world::SwingKind::Charged) {
                credit(swing.attacker, {.feat = Feat::Swing});
            }
        },
        [&](const world::KillCredited& kill) {
            credit(kill.player, {.kill = kill.victim, .grade = kill.grade});
        },
        [&](const world::Arrived& arrival) { credit(arrival.character, {.visit = event.room}); },
        // A step may ask for a visit to the room that the player is already in.
        [&](const world::QuestStepBegan& step) { credit(step.player, {.visit = event.room}); },
        [&](const world::AbilityUsed& use) { credit(use.user, {.feat = Feat::Ability}); },
        [&](const world::Equipped& gear) { credit(gear.wearer, {.feat = Feat::Wear}); },
        [&](const world::CorpseSearched& search) { credit(search.looter, {.feat = Feat::Loot}); },
        [&](const world::StyleChosen& choice) { credit(choice.player, {.feat = Feat::Style}); },
        [&](const world::ExplainAsked& ask) { credit(ask.player, {.feat = Feat::Explain}); },
        [&](const world::Stepped& step) {
            if (step.dodged) {
                credit(step.fighter, {.feat = Feat::Dodge});
            }
        },
        [&](const world::PostureChanged& change) {
            if (change.to == world::Posture::Resting || change.to == world::Posture::Sleeping) {
                credit(change.character, {.feat = Feat::Rest});
            }
        });
}

} // namespace ninefold::play

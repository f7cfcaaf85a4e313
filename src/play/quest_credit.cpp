#include "ninefold/play/quests.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/items.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/events/travel.hpp"

// Decides which events count towards a quest, and queues the credit for them.

namespace ninefold::play {

namespace {

bool is_on_a_quest(const world::Character& character) {
    return character.player && !character.player->quests.empty();
}

void queue_credit(const world::Answering& on, world::CharacterHandle doer,
                  const QuestCredit& done) {
    if (is_on_a_quest(on.world.characters[doer])) {
        // What was done counts even if the player has moved on, so no room is named.
        on.agenda.soon({.actor = doer}, done);
    }
}

} // namespace

void credit_quests(world::Reactors& reactors) {
    using content::Feat;
    reactors.add(
        [](const world::Answering& on, const world::Swing& swing) {
            if (is_on_a_quest(on.world.characters[swing.attacker]) &&
                (swing.kind == world::SwingKind::MainHand ||
                 swing.kind == world::SwingKind::Charged)) {
                queue_credit(on, swing.attacker, {.feat = Feat::Swing});
            }
        },
        [](const world::Answering& on, const world::KillCredited& kill) {
            queue_credit(on, kill.player, {.kill = kill.victim, .grade = kill.grade});
        },
        [](const world::Answering& on, const world::Arrived& arrival) {
            queue_credit(on, arrival.character, {.visit = on.event.room});
        },
        // A step may ask for a visit to the room that the player is already in.
        [](const world::Answering& on, const world::QuestStepBegan& step) {
            queue_credit(on, step.player, {.visit = on.event.room});
        },
        [](const world::Answering& on, const world::AbilityUsed& use) {
            queue_credit(on, use.user, {.feat = Feat::Ability});
        },
        [](const world::Answering& on, const world::Equipped& gear) {
            queue_credit(on, gear.wearer, {.feat = Feat::Wear});
        },
        [](const world::Answering& on, const world::CorpseSearched& search) {
            queue_credit(on, search.looter, {.feat = Feat::Loot});
        },
        [](const world::Answering& on, const world::StyleChosen& choice) {
            queue_credit(on, choice.player, {.feat = Feat::Style});
        },
        [](const world::Answering& on, const world::ExplainAsked& ask) {
            queue_credit(on, ask.player, {.feat = Feat::Explain});
        },
        [](const world::Answering& on, const world::Stepped& step) {
            if (step.dodged) {
                queue_credit(on, step.fighter, {.feat = Feat::Dodge});
            }
        },
        [](const world::Answering& on, const world::PostureChanged& change) {
            if (change.to == world::Posture::Resting || change.to == world::Posture::Sleeping) {
                queue_credit(on, change.character, {.feat = Feat::Rest});
            }
        });
}

} // namespace ninefold::play

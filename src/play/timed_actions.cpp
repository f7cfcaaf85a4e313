#include "ninefold/play/timed_actions.hpp"

#include "refusal.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/locks.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::play {

using world::Character;
using world::Refusal;
using world::TimedAction;
using world::World;

namespace {

Refusal hide_refusal(const World& world, const Character& character) {
    if (character.is(content::State::Hidden)) {
        return refusal(character, "chore.already_hidden"_msg);
    }
    if (character.mount) {
        return refusal(character, "posture.mounted"_msg, character.mount);
    }
    if (const auto watchers = enemies_present(world, character); !watchers.empty()) {
        return refusal(character, "chore.watched"_msg, watchers.front()->handle);
    }
    return {};
}

Refusal recall_refusal(const World& world, const Character& player) {
    if (player.room == sanctuary_of(world, player)) {
        return refusal(player, "chore.already_home"_msg);
    }
    return world.plan_of(player).flags.has(content::RoomFlag::NoRecall)
               ? refusal(player, "chore.no_recall"_msg)
               : travel_refusal(world, player);
}

Refusal timed_action_refusal(World& world, Character& character, const world::Busy& job) {
    if (character.fight.engaged) {
        return refusal(character, "chore.fighting"_msg);
    }
    if (character.is_fallen() || character.is_helpless()) {
        return refusal(character, "move.helpless"_msg);
    }
    switch (job.action) {
    case TimedAction::Dress:
        return character.dressed ? refusal(character, "chore.already_dressed"_msg) : Refusal{};
    case TimedAction::Undress:
        return character.dressed ? Refusal{} : refusal(character, "chore.not_dressed"_msg);
    case TimedAction::Recall: return recall_refusal(world, character);
    case TimedAction::Pick: return picking_refusal(world, character, job);
    default: return hide_refusal(world, character);
    }
}

struct TimedActionStart {
    MessageKey line;
    Duration takes;
};

TimedActionStart start_of(const rules::WorldRules& figures, TimedAction action) {
    const rules::TimingRules& timing = figures.timing;
    switch (action) {
    case TimedAction::Dress: return {"chore.dress_begins"_msg, timing.dress};
    case TimedAction::Undress: return {"chore.undress_begins"_msg, timing.dress};
    case TimedAction::Recall: return {"chore.recall_begins"_msg, timing.recall};
    case TimedAction::Pick: return {"lock.picking"_msg, figures.picking.takes};
    default: return {"chore.hide_begins"_msg, timing.hide};
    }
}

void change_attire(World& world, Character& character, bool dressed) {
    recover(world, character);
    if (dressed) {
        combat::leave_stance(world, character);
    }
    character.dressed = dressed;
    refresh_sheet(world, character);
    world.emit(character, world::AttireChanged{character.handle, dressed});
}

void recall(World& world, Character& player) {
    end_state(world, player, content::State::Hidden);
    transport(world, player, sanctuary_of(world, player), {world::Travel::Recall});
}

void hide(World& world, Character& character) {
    world.tell(character, "chore.hidden"_msg);
    apply_effect(world, character, world.content().game.effects.hidden,
                 {character.handle, power_of(character)});
}

struct TimedActionEnd {
    static constexpr std::string_view name = "timed action";

    void run(World& world, const world::Present& present) const {
        Character& character = *present.actor;
        if (!character.busy || character.busy->ends > world.now) {
            return;
        }
        const world::Busy job = *character.busy;
        character.busy.reset();
        if (world.refused(timed_action_refusal(world, character, job))) {
            return;
        }
        switch (job.action) {
        case TimedAction::Dress: change_attire(world, character, true); break;
        case TimedAction::Undress: change_attire(world, character, false); break;
        case TimedAction::Recall: recall(world, character); break;
        case TimedAction::Hide: hide(world, character); break;
        case TimedAction::Pick: try_lock(world, character, job); break;
        }
    }
};

} // namespace

void begin_timed_action(World& world, Character& character, world::Busy job) {
    if (character.busy) {
        world.tell(character, "chore.busy"_msg);
        return;
    }
    if (world.refused(timed_action_refusal(world, character, job))) {
        return;
    }
    const TimedActionStart start = start_of(world.figures(), job.action);
    job.ends = world.now + start.takes;
    character.busy = job;
    world.agenda.at(character.busy->ends, {.actor = character.handle}, TimedActionEnd{});
    world.send(
        {.key = start.line,
         .to = job.action == TimedAction::Hide ? world::Audience::Actor : world::Audience::Room,
         .actor = character.handle});
}

void abandon_timed_action(World& world, Character& character) {
    if (std::exchange(character.busy, std::nullopt)) {
        world.tell(character, "chore.abandoned"_msg);
    }
}

} // namespace ninefold::play

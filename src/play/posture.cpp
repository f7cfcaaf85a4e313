#include "ninefold/play/posture.hpp"

#include "refusal.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::play {

using content::State;
using world::Character;
using world::Posture;
using world::Refusal;
using world::World;

namespace {

Refusal posture_refusal(const Character& character, Posture posture) {
    if (character.posture == posture) {
        return world::Notice{
            .key = "posture.already"_msg, .actor = character.handle, .name = name_of(posture)};
    }
    if (character.fight.engaged) {
        return refusal(character, "posture.fighting"_msg);
    }
    if (character.mount) {
        return refusal(character, "posture.mounted"_msg, character.mount);
    }
    return {};
}

MessageKey posture_line(Posture from, Posture to) {
    switch (to) {
    case Posture::Sitting: return "posture.sits"_msg;
    case Posture::Resting: return "posture.rests"_msg;
    case Posture::Sleeping: return "posture.sleeps"_msg;
    default: return from == Posture::Sleeping ? "posture.wakes"_msg : "posture.stands"_msg;
    }
}

Refusal sneak_refusal(const Character& character) {
    if (character.stance.ready) {
        return refusal(character, "sneak.combat_mode"_msg);
    }
    if (character.mount) {
        return refusal(character, "posture.mounted"_msg, character.mount);
    }
    return {};
}

} // namespace

void take_posture(World& world, Character& character, Posture posture) {
    if (world.refused(posture_refusal(character, posture))) {
        return;
    }
    recover(world, character);
    abandon_timed_action(world, character);
    if (posture == Posture::Resting || posture == Posture::Sleeping) {
        combat::leave_stance(world, character);
        note_stride(world, character, {.feat = content::Feat::Rest});
    }
    const MessageKey line = posture_line(std::exchange(character.posture, posture), posture);
    if (character.is(State::Hidden)) {
        world.tell(character, line);
    } else {
        world.show(character, line);
    }
    world.mark_changed(character);
}

void toggle_sneaking(World& world, Character& character) {
    if (character.is(State::Sneaking)) {
        world.tell(character, "sneak.stops"_msg);
        end_state(world, character, State::Sneaking);
    } else if (!world.refused(sneak_refusal(character))) {
        world.tell(character, "sneak.starts"_msg);
        apply_effect(world, character, world.content().game.effects.sneaking,
                     {character.handle, power_of(character)});
    }
}

void reveal(World& world, Character& character) {
    if (character.is(State::Hidden)) {
        end_state(world, character, State::Hidden);
        world.timers.add(world.now, {.kind = world::Timer::Kind::Lookout, .room = character.room});
    }
}

} // namespace ninefold::play

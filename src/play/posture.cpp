#include "ninefold/play/posture.hpp"

#include "refusal.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/condition.hpp"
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
        return world::Message{.key = "posture.already"_msg,
                              .actor = character.handle,
                              .values = {.name = name_of(posture)}};
    }
    if (character.fight.engaged) {
        return refusal(character, "posture.fighting"_msg);
    }
    if (character.mount) {
        return refusal(character, "posture.mounted"_msg, character.mount);
    }
    return {};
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
    }
    world.emit(character,
               world::PostureChanged{character.handle, std::exchange(character.posture, posture),
                                     posture});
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

} // namespace ninefold::play

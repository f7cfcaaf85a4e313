#include "ninefold/world/events/condition.hpp"

#include "../facts.hpp"

// Effects, posture, attire and mounts.

namespace ninefold::view {
namespace {

Wording effect_line(const world::Character& bearer, const text::Template& line) {
    // Nothing is said of one who has fallen until its death line.
    if (line.empty() || bearer.is_fallen()) {
        return std::nullopt;
    }
    return world::Message{.line = &line,
                          .to = world::Audience::Room,
                          .actor = bearer.handle,
                          .target = bearer.handle};
}

MessageKey posture_key(const world::PostureChanged& change) {
    switch (change.to) {
    case world::Posture::Sitting: return "posture.sits"_msg;
    case world::Posture::Resting: return "posture.rests"_msg;
    case world::Posture::Sleeping: return "posture.sleeps"_msg;
    default:
        return change.from == world::Posture::Sleeping ? "posture.wakes"_msg : "posture.stands"_msg;
    }
}

} // namespace

Wording word_condition(const world::World& world, const world::Event& event) {
    const auto& effects = world.content().effects;
    return event.match<Wording>(
        [&](const world::EffectStarted& start) {
            return effect_line(world.characters[start.bearer], effects[start.effect].starts);
        },
        [&](const world::EffectEnded& end) {
            return effect_line(world.characters[end.bearer], effects[end.effect].ends);
        },
        [&](const world::PostureChanged& change) {
            return world.characters[change.character].is(content::State::Hidden)
                       ? to_actor(posture_key(change), change.character)
                       : to_room(posture_key(change), change.character);
        },
        [](const world::AttireChanged& change) {
            return to_room(change.dressed ? "chore.dressed"_msg : "chore.undressed"_msg,
                           change.character);
        },
        [](const world::Mounted& ride) {
            return to_room("retinue.mounts"_msg, ride.rider, ride.mount);
        },
        [](const world::Dismounted& ride) {
            return to_room(ride.unseated ? "fight.unseated"_msg : "retinue.dismounts"_msg,
                           ride.rider, ride.mount);
        });
}

} // namespace ninefold::view

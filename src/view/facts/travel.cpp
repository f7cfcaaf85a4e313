#include "ninefold/world/events/travel.hpp"

#include "../facts.hpp"
#include "latches.hpp"

// Coming and going.

namespace ninefold::view {
namespace {

using content::Direction;
using world::Travel;

Wording on_foot(const world::Character& mover, MessageKey key, std::string_view direction) {
    if (mover.is(content::State::Sneaking)) {
        return std::nullopt;
    }
    return to_others(key, mover.handle, mover.mount, {.direction = direction});
}

MessageKey arrival_from(content::Way way) {
    const std::optional<Direction> direction = way.direction();
    if (!direction) {
        return "move.returns"_msg;
    }
    switch (*direction) {
    case Direction::Up: return "move.arrives_from_above"_msg;
    case Direction::Down: return "move.arrives_from_below"_msg;
    default: return "move.arrives"_msg;
    }
}

Wording departure(const world::Character& mover, const world::Passage& passage) {
    switch (passage.by) {
    case Travel::Walk:
        return on_foot(mover, mover.mount ? "move.rides"_msg : "move.leaves"_msg,
                       passage.exit->going);
    case Travel::Recall: return to_room("chore.vanishes"_msg, mover.handle);
    case Travel::Teleport: return to_others("admin.vanishes"_msg, mover.handle);
    case Travel::Sent: return to_others("trigger.vanishes"_msg, mover.handle);
    case Travel::Logout: return to_others("move.leaves_world"_msg, mover.handle);
    case Travel::Homecoming: return to_room("ai.heads_home"_msg, mover.handle);
    case Travel::CallForHelp: return to_room("ai.rushes_off"_msg, mover.handle);
    case Travel::OffDuty: return to_room("ai.goes_off_duty"_msg, mover.handle);
    case Travel::Expiry: return to_room("retinue.fades"_msg, mover.handle);
    case Travel::Reload: return to_others("reload.vanishes"_msg, mover.handle);
    default: return std::nullopt;
    }
}

Wording arrival(const world::Character& mover, const world::Passage& passage) {
    const content::Way from = passage.exit ? passage.exit->comes_from() : content::Way{};
    switch (passage.by) {
    case Travel::Walk:
    case Travel::Flight: return on_foot(mover, arrival_from(from), from.name());
    case Travel::Recall: return to_others("chore.appears"_msg, mover.handle);
    case Travel::Teleport: return to_others("admin.appears"_msg, mover.handle);
    case Travel::Sent: return to_others("trigger.appears"_msg, mover.handle);
    case Travel::Death: return to_others("death.appears"_msg, mover.handle);
    case Travel::Login: return to_others("move.enters_world"_msg, mover.handle);
    case Travel::Homecoming: return to_room("ai.comes_home"_msg, mover.handle);
    case Travel::CallForHelp: return to_room("ai.rushes_in"_msg, mover.handle, passage.caller);
    case Travel::Respawn: return to_room("move.returns"_msg, mover.handle);
    default: return std::nullopt;
    }
}

MessageKey key_from_behind(content::Latch from, content::Latch to) {
    using content::Latch;
    if (from == Latch::Open || to == Latch::Open) {
        return to == Latch::Open ? "door.opened_behind"_msg : "door.closed_behind"_msg;
    }
    return to == Latch::Locked ? "door.locked_behind"_msg : "door.unlocked_behind"_msg;
}

Wording door_change(const content::Door& door, const world::DoorChanged& change) {
    const text::Values values{.name = door.name, .direction = change.direction.name()};
    if (change.actor && !change.from_behind) {
        return to_room(latch_key(change.from, change.to), change.actor, {}, values);
    }
    // The sound of its lock would give away a secret door that stays shut.
    if (door.secret && change.from != content::Latch::Open && change.to != content::Latch::Open) {
        return std::nullopt;
    }
    return to_room((change.actor ? key_from_behind : unaided_latch_key)(change.from, change.to), {},
                   {}, values);
}

} // namespace

Wording word_travel(const world::World& world, const world::Event& event) {
    return event.match<Wording>(
        [&](const world::Left& move) {
            return departure(world.characters[move.character], move.passage);
        },
        [&](const world::Arrived& move) {
            return arrival(world.characters[move.character], move.passage);
        },
        [&](const world::DoorChanged& change) {
            return door_change(*world.content().rooms[event.room].exits[change.direction].door,
                               change);
        },
        [&](const world::SkyChanged& sky) {
            const content::Area& area = world.area_of(event.room);
            const std::string& line = sky.night ? area.dusk : area.dawn;
            return line.empty() ? std::nullopt : to_room("time.sky"_msg, {}, {}, {.text = line});
        },
        [](const world::LinkChanged& link) {
            return to_others(link.lost ? "session.link_lost"_msg : "session.link_regained"_msg,
                             link.player);
        });
}

} // namespace ninefold::view

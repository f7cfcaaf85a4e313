#include "ninefold/play/ambience.hpp"

#include "ninefold/play/movement.hpp"
#include "ninefold/world/doors.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Direction;
using world::Character;
using world::World;

namespace {

/// A walk in that direction, or with none, an idle line.
struct Whim {
    Character* npc = nullptr;
    std::optional<Direction> way;
};

bool has_a_player(const World& world, const world::Room& room) {
    return std::ranges::any_of(room.occupants, [&](world::CharacterHandle handle) {
        return world.characters[handle].is_player();
    });
}

/// It keeps to its area, and out of rooms where it could not be fought.
bool may_stroll(const World& world, const Character& npc, Direction way) {
    const content::RoomPlan& home = world.plan_of(npc);
    if (npc.room != npc.npc.home || !world.has_flag(npc, content::NpcFlag::Wanders) ||
        !is_passable(world, home, way)) {
        return false;
    }
    const content::RoomPlan& beyond = world.content().rooms[home.exits[way].to];
    return beyond.area == home.area && (!beyond.is_peaceful() || home.is_peaceful());
}

std::vector<Whim> whims_near(const World& world, const content::RoomPlan& plan) {
    std::vector<Whim> whims;
    for (const world::CharacterHandle handle : world.room(plan.id).occupants) {
        Character& npc = world.characters[handle];
        if (!npc.player && !world.kind_of(npc)->idles.empty()) {
            whims.push_back({&npc});
        }
        for (const Direction way : values_of<Direction>) {
            if (!npc.player && may_stroll(world, npc, way)) {
                whims.push_back({&npc, way});
            }
        }
    }
    for (const Direction way : values_of<Direction>) {
        const content::RoomPlan* next = world.content().rooms.find(plan.exits[way].to);
        if (!next || next->exits[opposite(way)].to != plan.id) {
            continue;
        }
        for (const world::CharacterHandle handle : world.room(next->id).residents) {
            if (Character& npc = world.characters[handle]; may_stroll(world, npc, opposite(way))) {
                whims.push_back({&npc, opposite(way)});
            }
        }
    }
    return whims;
}

void indulge(World& world, const Whim& whim) {
    if (whim.npc->fight.engaged || whim.npc->is_fallen()) {
        return;
    }
    if (whim.way) {
        walk(world, *whim.npc, *whim.way);
        return;
    }
    const std::vector<text::Template>& idles = world.kind_of(*whim.npc)->idles;
    world.notify({.line = &idles[world.dice.pick(rules::Roll::Choice, idles.size())],
                  .to = world::Audience::Others,
                  .actor = whim.npc->handle});
}

} // namespace

void stir_later(World& world, world::Room& room) {
    if (!room.stirring && has_a_player(world, room) &&
        !whims_near(world, world.content().rooms[room.id]).empty()) {
        room.stirring = true;
        world.timers.add(world.now + world.figures().timing.idle,
                         {.kind = world::Timer::Kind::Stir, .room = room.id});
    }
}

void stir(World& world, world::Room& room) {
    room.stirring = false;
    if (!has_a_player(world, room)) {
        return;
    }
    // Setting the next timer first keeps it going while a wanderer is away.
    stir_later(world, room);
    const std::vector<Whim> whims = whims_near(world, world.content().rooms[room.id]);
    if (!whims.empty() && room.fighters.empty()) {
        indulge(world, whims[world.dice.pick(rules::Roll::Choice, whims.size())]);
    }
}

} // namespace ninefold::play

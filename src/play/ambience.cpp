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
struct IdleAction {
    const Character* npc = nullptr;
    std::optional<Direction> way;
};

bool has_a_player(const World& world, const world::Room& room) {
    return std::ranges::any_of(room.occupants, [&](world::CharacterHandle handle) {
        return world.characters[handle].is_player();
    });
}

/// Someone on the guided start has enough to read already.
bool has_a_newcomer(const World& world, const world::Room& room) {
    return std::ranges::any_of(room.occupants, [&](world::CharacterHandle handle) {
        const Character& occupant = world.characters[handle];
        return occupant.player &&
               std::ranges::count(occupant.player->quests, world.content().game.first_quest,
                                  &world::QuestProgress::quest) > 0;
    });
}

/// It keeps to its area, and out of rooms where it could not be fought.
bool may_wander(const World& world, const Character& npc, Direction way) {
    const content::RoomPlan& home = world.plan_of(npc);
    if (npc.room != npc.npc.home || !world.has_flag(npc, content::NpcFlag::Wanders) ||
        !is_passable(world, home, way)) {
        return false;
    }
    const content::RoomPlan& beyond = world.content().rooms[home.exits[way].to];
    return beyond.area == home.area && (!beyond.is_peaceful() || home.is_peaceful());
}

std::vector<IdleAction> idle_actions_near(const World& world, const content::RoomPlan& plan) {
    std::vector<IdleAction> choices;
    for (const world::CharacterHandle handle : world.room(plan.id).occupants) {
        const Character& npc = world.characters[handle];
        if (!npc.player && !world.kind_of(npc)->idles.empty()) {
            choices.push_back({&npc});
        }
        for (const Direction way : values_of<Direction>) {
            if (!npc.player && may_wander(world, npc, way)) {
                choices.push_back({&npc, way});
            }
        }
    }
    for (const Direction way : values_of<Direction>) {
        const content::RoomPlan* next = world.content().rooms.find(plan.exits[way].to);
        if (!next || next->exits[opposite(way)].to != plan.id) {
            continue;
        }
        for (const world::CharacterHandle handle : world.room(next->id).residents) {
            if (const Character& npc = world.characters[handle];
                may_wander(world, npc, opposite(way))) {
                choices.push_back({&npc, opposite(way)});
            }
        }
    }
    return choices;
}

void perform_idle_action(World& world, const IdleAction& choice) {
    if (choice.npc->fight.engaged || choice.npc->is_fallen()) {
        return;
    }
    if (choice.way) {
        walk(world, world.edit(*choice.npc), *choice.way);
        return;
    }
    const std::vector<text::Template>& idles = world.kind_of(*choice.npc)->idles;
    world.send({.line = &idles[world.dice().pick(rules::Roll::Choice, idles.size())],
                .to = world::Audience::Others,
                .actor = choice.npc->handle});
}

void schedule_after(World& world, world::Room& room, Duration wait);

struct IdleActionDue {
    static constexpr std::string_view name = "idle action";
    Duration waited{};

    void run(World& world, const world::Present& present) const {
        world::Room& room = *present.room;
        room.idle_action_scheduled = false;
        if (!has_a_player(world, room)) {
            return;
        }
        // Setting the next timer first keeps it going while a wanderer is away.
        const rules::TimingRules& timing = world.figures().timing;
        schedule_after(world, room,
                       std::max(timing.idle, std::min(2 * waited, timing.longest_idle)));
        const std::vector<IdleAction> choices =
            idle_actions_near(world, world.content().rooms[room.id]);
        if (!choices.empty() && room.fighters.empty() && !has_a_newcomer(world, room)) {
            perform_idle_action(world,
                                choices[world.dice().pick(rules::Roll::Choice, choices.size())]);
        }
    }
};

void schedule_after(World& world, world::Room& room, Duration wait) {
    if (!room.idle_action_scheduled && has_a_player(world, room) &&
        !idle_actions_near(world, world.content().rooms[room.id]).empty()) {
        room.idle_action_scheduled = true;
        world.agenda.at(world.now + wait, {.room = room.id}, IdleActionDue{wait});
    }
}

} // namespace

void schedule_idle_action(World& world, world::Room& room) {
    schedule_after(world, room, world.figures().timing.idle);
}

} // namespace ninefold::play

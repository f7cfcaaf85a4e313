#include "ninefold/play/ambience.hpp"

#include "restless.hpp"

#include "ninefold/play/movement.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Exit;
using world::Character;
using world::World;

namespace {

/// A walk by that exit, or with none, an idle line.
struct IdleAction {
    const Character* npc = nullptr;
    const Exit* way = nullptr;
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

bool may_wander(const World& world, const Character& npc, const Exit& exit) {
    return npc.room == npc.npc.home && npc.is(content::NpcFlag::Wanders) &&
           may_stray(world, npc, exit);
}

std::vector<IdleAction> idle_actions_near(const World& world, const content::RoomPlan& plan) {
    std::vector<IdleAction> choices;
    for (const world::CharacterHandle handle : world.room(plan.id).occupants) {
        const Character& npc = world.characters[handle];
        if (!npc.player && !world.kind_of(npc)->idles.empty()) {
            choices.push_back({&npc});
        }
        for (const Exit& exit : plan.exits) {
            if (!npc.player && may_wander(world, npc, exit)) {
                choices.push_back({&npc, &exit});
            }
        }
    }
    for (const Exit& exit : plan.exits) {
        const Exit& back = world.content().rooms[exit.to].exits[exit.back];
        for (const world::CharacterHandle handle : world.room(exit.to).residents) {
            if (const Character& npc = world.characters[handle]; may_wander(world, npc, back)) {
                choices.push_back({&npc, &back});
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

    NINEFOLD_FIELDS(waited)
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

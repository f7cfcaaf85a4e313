#include "kin.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::ai {
namespace {

bool would_answer(const world::Character& npc, const world::Character& caller,
                  const content::Tactic& tactic) {
    const bool related = tactic.kin.empty() ? npc.npc.kind == caller.npc.kind
                                            : std::ranges::count(tactic.kin, npc.npc.kind) > 0;
    return related && !npc.npc.owner && !npc.fight.engaged && !npc.is_fallen() &&
           !npc.is_helpless() && !npc.is(content::State::Rooted) &&
           !npc.is(content::NpcFlag::Passive) && !npc.is(content::NpcFlag::Protected);
}

/// The room itself, and those that it opens on and that open on it.
std::vector<Id<content::RoomPlan>> earshot(const world::World& world,
                                           const world::Character& caller) {
    const content::RoomPlan& here = world.plan_of(caller);
    std::vector<Id<content::RoomPlan>> rooms{here.id};
    for (const content::Exit& exit : here.exits) {
        if (!here.flags.has(content::RoomFlag::NoNpcs) &&
            play::is_clear(world, caller, here, exit) &&
            std::ranges::count(world.content().rooms[exit.to].exits, here.id, &content::Exit::to) >
                0 &&
            std::ranges::count(rooms, exit.to) == 0) {
            rooms.push_back(exit.to);
        }
    }
    return rooms;
}

} // namespace

std::vector<const world::Character*> kin_in_earshot(const world::World& world,
                                                    const world::Character& caller,
                                                    const content::Tactic& tactic) {
    std::vector<const world::Character*> kin;
    // What a player owns has no claim on its wild relations.
    if (caller.npc.owner) {
        return kin;
    }
    for (const Id<content::RoomPlan> room : earshot(world, caller)) {
        for (const world::CharacterHandle handle : world.room(room).occupants) {
            const world::Character& npc = world.characters[handle];
            if (would_answer(npc, caller, tactic)) {
                kin.push_back(&npc);
            }
        }
    }
    return kin;
}

void call_for_help(world::World& world, world::Character& caller, const content::Tactic& tactic) {
    world::Character* foe = world.edit(combat::target_of(world, caller));
    if (!foe) {
        return;
    }
    world.show(caller, "ai.calls_for_help"_msg);
    for (world::Character* helper : world.edit(kin_in_earshot(world, caller, tactic))) {
        if (helper->room != caller.room) {
            world::place(world, *helper, caller.room,
                         {.by = world::Travel::CallForHelp, .caller = caller.handle});
        }
        combat::attack(world, *helper, *foe);
    }
}

} // namespace ninefold::ai

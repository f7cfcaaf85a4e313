// Who reads a trigger's own lines.

#include "ninefold/view/narrator.hpp"
#include "ninefold/world/variables.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

using content::Readers;
using world::Character;
using world::CharacterHandle;

std::vector<CharacterHandle> players_next_to(const world::World& world,
                                             Id<content::RoomPlan> room) {
    std::vector<Id<content::RoomPlan>> seen{room};
    std::vector<CharacterHandle> players;
    for (const content::Exit& exit : world.content().rooms[room].exits) {
        if (std::ranges::count(seen, exit.to) == 0) {
            seen.push_back(exit.to);
            std::ranges::copy(world.room(exit.to).players, std::back_inserter(players));
        }
    }
    return players;
}

std::vector<CharacterHandle> players_in(const world::World& world, const world::Roles& roles,
                                        Readers to) {
    if (to == Readers::Nearby) {
        return players_next_to(world, roles.room);
    }
    if (!roles.whole_area && to != Readers::Area) {
        return world.room(roles.room).players;
    }
    std::vector<CharacterHandle> players;
    for (const auto& [name, handle] : world.roster) {
        const content::RoomPlan* plan = world.content().rooms.find(world.characters[handle].room);
        if (plan && plan->area == world.content().rooms[roles.room].area) {
            players.push_back(handle);
        }
    }
    return players;
}

/// A line for a target that there never was goes to the room.
std::vector<CharacterHandle> readers_of(const world::World& world, const world::Narrated& story,
                                        const Character* target) {
    const world::Roles& roles = *story.roles;
    if (story.to == Readers::Target && roles.target) {
        return target ? std::vector{target->handle} : std::vector<CharacterHandle>{};
    }
    std::vector<CharacterHandle> readers = players_in(world, roles, story.to);
    std::erase_if(readers, [&](CharacterHandle handle) {
        return world.characters[handle].posture == world::Posture::Sleeping ||
               (story.to == Readers::Others && target && handle == target->handle);
    });
    if (story.to == Readers::Room && roles.follows_target && target && target->room != roles.room) {
        readers.push_back(target->handle);
    }
    return readers;
}

} // namespace

void Narrator::tell_story(const world::Event& event, const world::Narrated& story) {
    const world::Roles& roles = *story.roles;
    const Character* target = world_.characters.find(roles.target);
    // With no actor, as in a room's trigger, a verb such as {slip|slips} agrees with the target.
    const Character* actor = roles.actor ? world_.characters.find(roles.actor) : target;
    const content::NpcKind* npc = world_.content().npcs.find(roles.npc);
    const content::ItemKind* item = world_.content().items.find(roles.item);
    const world::VariablesOf variables(world_, roles);
    for (const CharacterHandle handle :
         readers_of(world_, story, introduce(roles.actor, roles.target).receiver)) {
        if (!screens_.find(handle)) {
            continue;
        }
        const Page page = page_for(event, world_.characters[handle]);
        const text::Person gone =
            npc ? text::Person{npc->name, npc->pronouns} : text::Person{"someone"};
        story.line->write(page.out,
                          {.actor = actor ? page.person(*actor) : gone,
                           .target = target ? page.person(*target) : text::Person{"someone"},
                           .target_is_actor = target && target == actor,
                           .item = item ? text::Value{item->name} : text::Value{},
                           .variables = &variables});
        page.out.end_line();
    }
}

} // namespace ninefold::view

#include "ninefold/rules/progress.hpp"
#include "ninefold/sim/bout.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/training.hpp"

namespace ninefold::sim {
namespace {

using world::Character;

Character& bring_player(world::World& world, const Entrant& entrant, Id<content::RoomPlan> room) {
    Character& character =
        world::make_player(world, entrant.name, entrant.race, entrant.character_class);
    character.level = entrant.level;
    world::Player& player = *character.player;
    player.style = entrant.style;
    player.weapon_skill = entrant.weapon_skill;
    player.dodging = entrant.dodging;
    player.talents = entrant.talents;
    player.preferences.numbers = true;
    world::set_practice(world, character, entrant.style,
                        rules::practice_for_rank(world.figures().progress, entrant.rank));
    for (const content::Slot slot : values_of<content::Slot>) {
        if (entrant.equipment[slot]) {
            character.equipment[slot] = world.make_item(entrant.equipment[slot]);
        }
    }
    world::place(world, character, room);
    if (entrant.hero) {
        world::bind(world, character, world::spawn_npc(world, entrant.hero, room, entrant.level),
                    content::Bond::Hero);
    }
    return character;
}

} // namespace

Character& bring(world::World& world, const Entrant& entrant, Id<content::RoomPlan> room) {
    Character& character = entrant.npc ? world::spawn_npc(world, entrant.npc, room, entrant.level)
                                       : bring_player(world, entrant, room);
    character.name = entrant.name;
    character.base_stats = entrant.stats;
    world::refresh_sheet(world, character);
    return character;
}

} // namespace ninefold::sim

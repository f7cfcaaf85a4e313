#include "ninefold/play/entry.hpp"

#include "ninefold/play/equipment.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::play {

using world::Character;
using world::World;

void outfit_newcomer(World& world, Character& player) {
    player.coins = world.content().game.starting_coins;
    for (const Id<content::ItemKind> kind : world.class_of(player)->starts_with) {
        if (const auto slot = free_slot_for(world, player, world.content().items[kind])) {
            player.equipment[*slot] = world.make_item(kind);
        } else {
            player.inventory.push_back(world.make_item(kind));
        }
    }
    refresh_sheet(world, player);
    refill(world, player);
}

void enter_world(World& world, Character& player, Id<content::RoomPlan> room) {
    transport(world, player, world.content().rooms.find(room) ? room : sanctuary_of(world, player),
              {world::Travel::Login});
    schedule_effects(world, player);
    for (const world::CharacterHandle retainer : player.retinue) {
        schedule_effects(world, world.characters[retainer]);
    }
    guide(world, player);
}

void leave_world(World& world, Character& player) {
    remove_character(world, player, world::Travel::Logout);
}

Id<content::RoomPlan> sanctuary_of(const World& world, const Character& player) {
    const content::RoomPlan* last = world.content().rooms.find(player.player->sanctuary);
    return last ? last->id : world.content().game.start_room;
}

} // namespace ninefold::play

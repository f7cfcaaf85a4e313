#include "ninefold/play/entry.hpp"

#include "ninefold/play/equipment.hpp"
#include "ninefold/play/friends.hpp"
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
    announce_to_friends(world, player, true);
}

void leave_world(World& world, Character& player) {
    announce_to_friends(world, player, false);
    remove_character(world, player, world::Travel::Logout);
}

Character& make_console(World& world) {
    const content::Catalogue& data = world.content();
    Character& console = world.characters.add();
    console.name = "Console";
    console.room = data.game.start_room;
    console.player =
        std::make_unique<world::Player>(world::Player{.character_class = data.classes.begin()->id,
                                                      .style = data.game.default_style,
                                                      .role = std::string(content::admin_role)});
    refresh_sheet(world, console);
    world.community.consoles.insert(console.handle);
    return console;
}

void dismiss_console(World& world, world::CharacterHandle console) {
    Character& stand_in = world.characters[console];
    // Unless it has used `goto`, no one knows that it is there.
    stand_in.room = stand_in.moves > 0 ? stand_in.room : Id<content::RoomPlan>{};
    world.community.consoles.erase(console);
    remove_character(world, stand_in);
}

Id<content::RoomPlan> sanctuary_of(const World& world, const Character& player) {
    const content::RoomPlan* last = world.content().rooms.find(player.player->sanctuary);
    return last ? last->id : world.content().game.start_room;
}

} // namespace ninefold::play

#include "ninefold/world/placement.hpp"

#include "ninefold/text/words.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::world {
namespace {

Character& make_character(World& world, std::string name, int level) {
    Character& character = world.characters.add();
    character.name = std::move(name);
    character.level = level;
    character.base_stats.values.fill(world.figures().stats.base);
    return character;
}

void leave_room(World& world, Character& character) {
    if (!character.room) {
        return;
    }
    Room& room = world.room_of(character);
    const bool was_fighting = character.fight.engaged;
    recover(world, character);
    drop_order(world, character);
    disengage(world, character);
    character.fight.target = {};
    character.fight.sitting_out = false;
    character.stance.spot = rules::Spot::Centre;
    character.busy.reset();
    std::erase(room.occupants, character.handle);
    character.room = {};
    // A round tidies up after itself, and keeps its fighters until they have seen it through.
    if (was_fighting && world.phase == Phase::BetweenRounds) {
        release_idle_fighters(world, room);
    }
}

/// L2: starts the count for enemies left behind, and forgets those who were apart long enough.
void age_enemy_list(World& world, Character& character) {
    const std::vector<EnemyEntry> grudges = character.fight.enemies;
    for (const EnemyEntry& grudge : grudges) {
        Character& enemy = world.characters[grudge.enemy];
        if (grudge.apart_since + world.figures().timing.grudge <= world.now) {
            make_peace(character, enemy);
            continue;
        }
        const Instant since =
            enemy.room == character.room ? never : std::min(grudge.apart_since, world.now);
        std::ranges::find(character.fight.enemies, enemy.handle, &EnemyEntry::enemy)->apart_since =
            since;
        std::ranges::find(enemy.fight.enemies, character.handle, &EnemyEntry::enemy)->apart_since =
            since;
    }
}

void leave_owner(World& world, Character& npc) {
    Character* owner = world.characters.find(npc.npc.owner);
    if (!owner) {
        return;
    }
    std::erase(owner->retinue, npc.handle);
    if (owner->mount == npc.handle) {
        owner->mount = {};
    }
    if (owner->ridden == npc.handle) {
        owner->ridden = {};
    }
    world.mark_changed(*owner);
}

} // namespace

Character& make_player(World& world, std::string name, Id<content::Race> race,
                       Id<content::Class> character_class) {
    const content::GameSettings& game = world.content().game;
    Character& character = make_character(world, std::move(name), 1);
    character.player = std::make_unique<Player>(Player{.race = race,
                                                       .character_class = character_class,
                                                       .style = game.default_style,
                                                       .sanctuary = game.start_room});
    enrol(world, character);
    refresh_sheet(world, character);
    refill(world, character);
    return character;
}

void enrol(World& world, const Character& player) {
    world.roster[text::lowered(player.name)] = player.handle;
}

Character* player_named(const World& world, std::string_view name) {
    const auto found = world.roster.find(text::lowered(name));
    return found == world.roster.end() ? nullptr : &world.characters[found->second];
}

Character& spawn_npc(World& world, Id<content::NpcKind> kind, Id<content::RoomPlan> room,
                     std::optional<int> level) {
    const content::NpcKind& plan = world.content().npcs[kind];
    Character& npc = make_character(world, plan.name, level.value_or(plan.level));
    npc.npc.kind = kind;
    refresh_sheet(world, npc);
    refill(world, npc);
    place(world, npc, room);
    return npc;
}

void place(World& world, Character& character, Id<content::RoomPlan> room_id) {
    leave_room(world, character);
    Room& room = world.room(room_id);
    character.room = room_id;
    room.occupants.push_back(character.handle);
    age_enemy_list(world, character);
    alert_room(world, character);
    if (character.npc.home && character.npc.home != room_id) {
        send_home_later(world, character);
    }
    // R3: a tick that is overdue was waiting for the round of the room just left.
    if (next_tick(character) < world.now) {
        tick_effects(world, character);
        expire_effects(world, character);
    }
    wake_room(world, room, character.is_fallen() ? world.now : next_tick(character));
    world.mark_changed(character);
}

void remove_character(World& world, Character& character) {
    while (!character.retinue.empty()) {
        remove_character(world, world.characters[character.retinue.back()]);
    }
    leave_room(world, character);
    forget_enemies(world, character);
    leave_party(world, character);
    leave_owner(world, character);
    vacate_home(world, character);
    if (player_named(world, character.name) == &character) {
        world.roster.erase(text::lowered(character.name));
    }
    world.characters.remove(character.handle);
}

void send_home_later(World& world, const Character& npc) {
    world.timers.add(world.now + world.figures().timing.grudge,
                     {.kind = Timer::Kind::Homecoming, .character = npc.handle});
}

void vacate_home(World& world, Character& npc) {
    if (npc.npc.home) {
        std::erase(world.room(npc.npc.home).residents, npc.handle);
    }
    const content::Catalogue& content = world.content();
    if (const content::RoomPlan* home = content.rooms.find(std::exchange(npc.npc.home, {}))) {
        world.timers.add(world.now + content.areas[home->area].respawn,
                         {.kind = Timer::Kind::Respawn, .room = home->id, .npc = npc.npc.kind});
    }
}

} // namespace ninefold::world

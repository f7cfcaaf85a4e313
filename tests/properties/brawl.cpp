#include "properties/brawl.hpp"

#include "ninefold/play/equipment.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>

namespace ninefold::testing {
namespace {

constexpr auto bare_commands = spelled(
    "attack", "flee", "stop", "stand", "stand", "rest", "north", "south", "east", "west", "ready",
    "sheathe", "swing", "swing manual", "swing auto", "swing auto", "aim down", "aim up",
    "aim left", "aim random", "charge", "charge down", "guard left", "guard top", "guard off",
    "guard off", "step left", "step right", "step back", "step centre", "dodge", "switch",
    "target none", "bandage", "hide", "sneak", "dress", "undress", "undress", "recall", "dismount",
    "get all corpse", "explain", "tactics", "affects", "score", "look");
constexpr auto commands_for_someone =
    spelled("kill", "kill", "kill", "kill", "target", "assist", "follow", "ride", "consider");
constexpr auto commands_for_something = spelled("wield", "wear", "remove", "quaff", "drop");

} // namespace

Brawl::Brawl(Data data, std::uint64_t seed) : arena(std::move(data)), random_(seed) {
    arena.dice.seed(seed);
    const int level = random_.between(1, 95);
    for (const char* name : {"Ann", "Bob", "Cat", "Dee"}) {
        add_player(name, level + random_.between(0, 5));
    }
    // Any rule set may come up, as the brawl starts anywhere that allows it.
    const content::RoomPlan* start = &any_of(arena.content().rooms);
    while (start->is_peaceful()) {
        start = &any_of(arena.content().rooms);
    }
    for (Actor* player : players) {
        player->in(arena.content().spelling(start->id));
        add_npc(start->id, level);
        if (one_in(2)) {
            const std::array bonds{Bond::Pet, Bond::Minion, Bond::Hero};
            arena.npc(any_id_in(arena.content().npcs))
                .level(level)
                .in(arena.content().spelling(start->id))
                .owned_by(*player, any_of(bonds));
        }
        if (player != players.front() && one_in(2)) {
            player->in_party_of(*players.front());
        }
    }
}

void Brawl::step() {
    Actor& player = *any_of(players);
    const std::string line = command_for(player);
    script += player->name + ": " + line + '\n';
    player.types(line);

    if (one_in(10)) {
        player.under(any_id_in(arena.content().effects), Duration{random_.between(1000, 8000)});
    }
    if (one_in(20)) {
        player.with_health(std::min(player.vitals().health, 5.0)).with_ep(random_.between(0, 3));
    }
    if (one_in(10) && !arena.world().plan_of(*player).is_peaceful()) {
        add_npc(player->room, player->level);
    }
    if (player->room == arena.content().game.start_room && !player->fight.engaged) {
        player.in(arena.content().spelling((*any_of(players))->room));
    }
    const Duration pause{random_.between(0, 1000)};
    one_in(40) ? arena.stall(8 * pause) : arena.wait(pause);
}

void Brawl::add_player(const char* name, int level) {
    const content::Catalogue& content = arena.content();
    Actor& player = arena.player(name).as(any_id_in(content.classes)).level(level);
    player.race(any_id_in(content.races));
    for (const Stat stat : values_of<Stat>) {
        player.with(stat, random_.between(10, 50));
    }
    equip(player);
    const int rank = random_.between(1, 15);
    player.style(any_id_in(content.styles), rank);
    players.push_back(&player);
}

void Brawl::equip(Actor& player) {
    world::World& world = arena.world();
    for (int tries = 0; tries < 30; ++tries) {
        const content::ItemKind& kind = any_of(world.content().items);
        if (kind.level > player->level) {
            continue;
        }
        player.carries(world.content().spelling(kind.id));
        if (const auto slot = play::free_slot_for(world, *player, kind)) {
            play::equip(world, *player, player->inventory.back().uid, slot);
        }
    }
}

void Brawl::add_npc(Id<content::RoomPlan> room, int level) {
    world::World& world = arena.world();
    arena.actor(world::spawn_npc(world, any_of(world.content().npcs).id, room, level).handle);
}

std::string Brawl::command_for(const Actor& player) {
    const content::Catalogue& content = arena.content();
    // Each word is drawn in a statement of its own, since operands are evaluated in no set order.
    std::string line;
    switch (random_.between(1, 10)) {
    case 1:
    case 2:
    case 3: line = any_of(commands_for_someone); return line + ' ' + someone_near(player);
    case 4:
    case 5:
        line = content.abilities[any_of(world::lessons_of(arena.world(), *player)).ability].name;
        return one_in(2) ? line : line + ' ' + someone_near(player);
    case 6: line = any_of(commands_for_something); return line + ' ' + something_of(player);
    case 7: return one_in(3) ? "style " + any_of(content.styles).name : "attack";
    default: return std::string(any_of(bare_commands));
    }
}

std::string Brawl::someone_near(const Actor& player) {
    const world::World& world = arena.world();
    const world::Character& other = world.characters[any_of(world.room_of(*player).occupants)];
    return other.is_player() ? other.name : world.kind_of(other)->keywords.front();
}

std::string Brawl::something_of(const Actor& player) {
    const content::ItemKind& kind = player->inventory.empty()
                                        ? any_of(arena.content().items)
                                        : arena.world().kind_of(any_of(player->inventory));
    return one_in(4) ? "all" : kind.keywords.front();
}

} // namespace ninefold::testing

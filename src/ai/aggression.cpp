#include "ninefold/ai/aggression.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::ai {
namespace {

using world::Character;
using world::World;

bool is_watchful(const World& world, const Character& npc) {
    const bool has_cause =
        !npc.fight.enemies.empty() || world.has_flag(npc, content::NpcFlag::Aggressive);
    return has_cause && !npc.player && !npc.npc.owner && !npc.is_fallen() && !npc.is_helpless() &&
           !world.has_flag(npc, content::NpcFlag::Passive);
}

bool notices(const World& world, const Character& npc, const Character& other) {
    return !other.is_fallen() && !other.is(content::State::Sneaking) &&
           world::can_see(world, npc, other);
}

/// L2: an aggressive NPC lists every player that it sees, and not only the one that it attacks.
void list_players(World& world, const world::Room& room, Character& npc) {
    for (const world::CharacterHandle handle : room.occupants) {
        Character& other = world.characters[handle];
        if (other.player && notices(world, npc, other) && !world::are_allies(world, npc, other)) {
            world::make_enemies(npc, other);
        }
    }
}

void attack_an_enemy(World& world, Character& npc) {
    for (Character* enemy : world::enemies_present(world, npc)) {
        if (notices(world, npc, *enemy) && !combat::attack_refusal(world, npc, *enemy)) {
            combat::attack(world, npc, *enemy);
            return;
        }
    }
}

} // namespace

void attack_on_sight(World& world, world::Room& room) {
    const content::RoomPlan* plan = world.content().rooms.find(room.id);
    if (!plan || plan->is_peaceful()) {
        return;
    }
    for (const world::CharacterHandle handle : room.occupants) {
        Character& npc = world.characters[handle];
        if (!is_watchful(world, npc)) {
            continue;
        }
        if (world.has_flag(npc, content::NpcFlag::Aggressive)) {
            list_players(world, room, npc);
        }
        if (!npc.fight.engaged) {
            attack_an_enemy(world, npc);
        }
    }
}

void go_home(World& world, Character& npc) {
    const Id<content::RoomPlan> home = npc.npc.home;
    if (home == npc.room || !world.content().rooms.find(home)) {
        return;
    }
    if (npc.fight.engaged || npc.is_fallen() || npc.is_helpless() ||
        npc.is(content::State::Rooted)) {
        world::send_home_later(world, npc);
        return;
    }
    world.show(npc, "ai.heads_home"_msg);
    world::place(world, npc, home);
    world.show(npc, "ai.comes_home"_msg);
}

} // namespace ninefold::ai

#include "ninefold/ai/aggression.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/play/daily_life.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::ai {
namespace {

using world::Character;
using world::World;

bool is_watchful(const Character& npc) {
    if (npc.player) {
        return false;
    }
    const bool has_cause =
        (!npc.fight.engaged && !npc.fight.enemies.empty()) || npc.is(content::NpcFlag::Aggressive);
    return has_cause && !npc.npc.owner && !npc.is_fallen() && !npc.is_helpless() &&
           !npc.is(content::NpcFlag::Passive);
}

bool notices(const World& world, const Character& npc, const Character& other) {
    return !other.is_fallen() && !other.is(content::State::Sneaking) &&
           world::can_see(world, npc, other);
}

/// L2: an aggressive NPC lists every player that it sees, and not only the one that it attacks.
void list_players(World& world, const world::Room& room, Character& npc) {
    for (const world::CharacterHandle handle : room.players) {
        const Character& other = world.characters.peek(handle);
        if (notices(world, npc, other) && !world::are_allies(world, npc, other)) {
            world::make_enemies(npc, world.edit(other));
        }
    }
}

void attack_an_enemy(World& world, Character& npc) {
    for (const Character* enemy : world::enemies_present(world, npc)) {
        if (notices(world, npc, *enemy) && !combat::attack_refusal(world, npc, *enemy)) {
            combat::attack(world, npc, world.edit(*enemy));
            return;
        }
    }
}

/// Has one character look for someone to attack, if it is an NPC with any cause to.
void look_for_enemies(World& world, const world::Room& room, const Character& looker) {
    const content::RoomPlan* plan = world.content().rooms.find(room.id);
    if (!is_watchful(looker) || !plan || plan->is_peaceful()) {
        return;
    }
    Character& npc = world.edit(looker);
    if (npc.is(content::NpcFlag::Aggressive)) {
        list_players(world, room, npc);
    }
    if (!npc.fight.engaged) {
        attack_an_enemy(world, npc);
    }
}

/// Everyone in the room looks.
struct AttackOnSight {
    static constexpr std::string_view name = "attack on sight";

    void run(World& world, const world::Present& present) const {
        for (const world::CharacterHandle handle : present.room->occupants) {
            look_for_enemies(world, *present.room, world.characters.peek(handle));
        }
    }
};

/// Only one NPC and its old enemies look, since nothing has changed for anyone else.
struct NpcNoticed {
    static constexpr std::string_view name = "NPC noticed";

    void run(World& world, const world::Present& present) const {
        look_for_enemies(world, *present.room, *present.actor);
        for (const Character* enemy : world::enemies_present(world, *present.actor)) {
            look_for_enemies(world, *present.room, *enemy);
        }
    }
};

void look_again(const world::Answering& on) {
    const auto watches = [&](world::CharacterHandle one) {
        return is_watchful(on.world.characters[one]);
    };
    if (std::ranges::any_of(on.world.room(on.event.room).occupants, watches)) {
        on.agenda.soon({.room = on.event.room}, AttackOnSight{});
    }
}

/// Whether this effect's end lets its bearer be noticed, or lets it act again.
bool hides_or_disables(const content::Effect& effect) {
    return effect.traits.states.has_any({content::State::Hidden, content::State::Sneaking}) ||
           effect.traits.states.has_any(content::helpless_states);
}

struct Homecoming {
    static constexpr std::string_view name = "homecoming";

    static void schedule(const World& world, const Character& npc, world::Agenda& agenda) {
        agenda.at(world.now + world.figures().timing.grudge, {.actor = npc.handle}, Homecoming{});
    }

    void run(World& world, const world::Present& present) const {
        Character& npc = *present.actor;
        const Id<content::RoomPlan> home = npc.npc.home;
        if (home == npc.room || play::is_on_its_rounds(world, npc) ||
            !world.content().rooms.find(home)) {
            return;
        }
        const Character* leader = std::as_const(world).characters.find(npc.npc.following);
        if ((leader && leader->room == npc.room) || npc.fight.engaged || npc.is_fallen() ||
            npc.is_helpless() || npc.is(content::State::Rooted)) {
            schedule(world, npc, world.agenda);
        } else {
            world::place(world, npc, home, {world::Travel::Homecoming});
        }
    }
};

} // namespace

void watch_for_enemies(world::Reactors& reactors) {
    // As a timer it runs after the reactions, so that a quest speaks before an NPC attacks.
    static constexpr auto look_next = [](const world::Answering& on,
                                         world::CharacterHandle newcomer) {
        const auto& [world, event, agenda] = on;
        if (world.room(event.room).occupants.size() <= 1) {
            return;
        }
        if (world.characters[newcomer].is_player()) {
            agenda.at(world.now, {.room = event.room}, AttackOnSight{});
        } else {
            agenda.at(world.now, {.room = event.room, .actor = newcomer}, NpcNoticed{});
        }
    };
    reactors.add(
        [](const world::Answering& on, const world::Arrived& arrival) {
            look_next(on, arrival.character);
        },
        [](const world::Answering& on, const world::EffectEnded& ended) {
            if (hides_or_disables(on.world.content().effects[ended.effect])) {
                look_next(on, ended.bearer);
            }
        },
        [](const world::Answering& on, const world::RoundEnded& /*end*/) { look_again(on); },
        [](const world::Answering& on, const world::RoundSkipped& /*tick*/) { look_again(on); });
}

void send_strays_home(world::Reactors& reactors) {
    reactors.add([](const world::Answering& on, const world::Arrived& arrival) {
        const Character& npc = on.world.characters[arrival.character];
        if (npc.npc.home && npc.npc.home != npc.room && !play::is_on_its_rounds(on.world, npc)) {
            Homecoming::schedule(on.world, npc, on.agenda);
        }
    });
}

} // namespace ninefold::ai

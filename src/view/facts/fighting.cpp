#include "ninefold/world/events/fighting.hpp"

#include "../facts.hpp"

#include "ninefold/world/gear.hpp"

// What fighters choose to do.

namespace ninefold::view {
namespace {

MessageKey guard_key(const world::World& world, const world::GuardRaised& guard) {
    if (guard.slowly) {
        return "guard.slowly"_msg;
    }
    const bool both_sides =
        guard.zone != rules::Zone::Top && has_shield(world, world.characters[guard.fighter]);
    return both_sides ? "guard.both_sides"_msg : "guard.raises"_msg;
}

} // namespace

Wording word_fighting(const world::World& world, const world::Event& event) {
    return event.match<Wording>(
        [](const world::Attacked& attack) {
            return to_others(attack.was_fighting ? "attack.turns"_msg : "attack.starts"_msg,
                             attack.attacker, attack.target);
        },
        [](const world::Assisted& help) {
            return to_room("ai.assists"_msg, help.helper, help.ally);
        },
        [](const world::Rescued& help) {
            return to_room("rescue.done"_msg, help.rescuer, help.ally);
        },
        [](const world::StoppedFighting& stop) { return to_room("stop.stops"_msg, stop.fighter); },
        [](const world::Fled& flight) {
            return to_room("move.flees"_msg, flight.runner, {}, {.direction = flight.exit->going});
        },
        [](const world::Stepped& step) {
            return to_room("step.steps"_msg, step.fighter, {}, {.spot = name_of(step.spot)});
        },
        [&](const world::GuardRaised& guard) {
            return to_room(guard_key(world, guard), guard.fighter, {},
                           {.zone = name_of(guard.zone)});
        },
        [](const world::GuardLowered& guard) {
            return to_room(guard.collapsed ? "guard.collapses"_msg : "guard.lowers"_msg,
                           guard.fighter);
        },
        [](const world::ChargeBegan& charge) {
            return to_room("charge.begins"_msg, charge.fighter, charge.target,
                           {.direction = name_of(charge.aim),
                            .zone = name_of(rules::zone_struck(charge.aim))});
        },
        [](const world::TelegraphMissed& miss) {
            return to_room("telegraph.misses"_msg, miss.npc);
        },
        [](const world::Staggered& blow) {
            return to_room("telegraph.staggers"_msg, blow.attacker, blow.npc);
        },
        [](const world::Grew& growth) {
            return to_room("fight.grows"_msg, growth.npc, {}, {.amount = growth.players});
        },
        [&](const world::RematchBegan& call) {
            return to_room("rematch.begins"_msg, call.caller, call.npc,
                           {.amount = call.grade, .other = world.characters[call.npc].level});
        },
        [&](const world::RematchWon& win) {
            return to_actor(win.place > 0 ? "rematch.placed"_msg : "rematch.won"_msg, win.player,
                            {},
                            {.name = world.content().npcs[win.npc].name,
                             .amount = win.grade,
                             .total = win.rounds,
                             .other = win.place});
        },
        [](const world::BlowLost& loss) { return to_room("fight.blow_lost"_msg, loss.fighter); });
}

} // namespace ninefold::view

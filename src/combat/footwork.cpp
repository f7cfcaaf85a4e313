#include "ninefold/combat/footwork.hpp"

#include "scene.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/fighting.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

using rules::Spot;

std::optional<MessageKey> why_stuck(const Character& fighter) {
    if (fighter.is_helpless() || fighter.is_fallen()) {
        return "fight.helpless"_msg;
    }
    if (fighter.is(content::State::Rooted)) {
        return "fight.rooted"_msg;
    }
    if (fighter.posture != world::Posture::Standing) {
        return "ability.not_standing"_msg;
    }
    if (fighter.stance.has_stepped) {
        return "step.once_a_round"_msg;
    }
    return std::nullopt;
}

/// Says whether the step leaves a telegraph's shape, and notes a perfect dodge (M8). Stepping back
/// into a shape undoes a perfect dodge of it.
bool record_dodge(World& world, const Character& fighter, Spot to, Instant typed) {
    const Duration window = world.rules_in(fighter.room).figures.telegraph.perfect_window;
    bool dodged = false;
    for (Character* npc : world.edit(winding_up_against(world, fighter))) {
        world::WindUp& wind_up = *npc->fight.wind_up;
        std::erase(wind_up.perfect_dodgers, fighter.handle);
        const bool leaves = wind_up.spots.has(fighter.stance.spot) && !wind_up.spots.has(to);
        dodged = dodged || leaves;
        if (leaves && wind_up.lands - typed <= window) {
            wind_up.perfect_dodgers.push_back(fighter.handle);
        }
    }
    return dodged;
}

} // namespace

void step(World& world, Character& fighter, Spot spot, Instant typed) {
    const std::optional<MessageKey> stuck = why_stuck(fighter);
    if (stuck || spot == fighter.stance.spot) {
        world.send({.key = stuck.value_or("step.already_there"_msg),
                    .actor = fighter.handle,
                    .values = {.spot = name_of(spot)}});
        return;
    }
    const bool dodged = record_dodge(world, fighter, spot, typed);
    fighter.stance.spot = spot;
    fighter.stance.has_stepped = fighter.fight.engaged;
    world.emit(fighter, world::Stepped{fighter.handle, spot, dodged});
}

void dodge(World& world, Character& fighter) {
    const EnumSet<Spot> threatened = threatened_spots(world, fighter);
    if (!threatened.has(fighter.stance.spot)) {
        world.tell(fighter, threatened.empty() ? "dodge.no_threat"_msg : "dodge.already_safe"_msg);
        return;
    }
    const std::optional<Spot> safe = safe_spot(world, fighter);
    if (!safe) {
        world.tell(fighter, "dodge.nowhere"_msg);
        return;
    }
    step(world, fighter, *safe, long_ago);
    if (fighter.stance.spot == safe && fighter.fight.engaged) {
        fighter.stance.has_dodged = true;
        world.tell(fighter, "dodge.costs_swings"_msg);
    }
}

std::optional<Spot> safe_spot(const World& world, const Character& fighter) {
    const EnumSet<Spot> threatened = threatened_spots(world, fighter);
    // The back comes last among the spots, so a fighter stays in reach if it can.
    for (const Spot spot : values_of<Spot>) {
        if (!threatened.has(spot)) {
            return spot;
        }
    }
    return std::nullopt;
}

std::vector<const Character*> winding_up_against(const World& world, const Character& fighter) {
    std::vector<const Character*> threats;
    for (const CharacterHandle handle : world.room_of(fighter).fighters) {
        const Character& other = world.characters[handle];
        if (other.fight.wind_up && !world::are_allies(world, fighter, other)) {
            threats.push_back(&other);
        }
    }
    return threats;
}

EnumSet<Spot> threatened_spots(const World& world, const Character& fighter) {
    EnumSet<Spot> spots;
    for (const Character* npc : winding_up_against(world, fighter)) {
        spots.add(npc->fight.wind_up->spots);
    }
    return spots;
}

bool is_sheltered(const World& world, const Character& fighter) {
    return fighter.stance.spot == Spot::Back &&
           std::ranges::any_of(world.room_of(fighter).fighters, [&](CharacterHandle handle) {
               const Character& other = world.characters[handle];
               return other.stance.spot != Spot::Back && !other.is_fallen() &&
                      world::are_allies(world, fighter, other);
           });
}

bool in_reach(const World& world, const Character& attacker, const Character& target) {
    return attacker.stance.spot != Spot::Back && !is_sheltered(world, target);
}

} // namespace ninefold::combat

#include "ninefold/combat/footwork.hpp"

#include "scene.hpp"

#include "ninefold/world/allegiance.hpp"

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

/// Those in the room who are winding up a blow that could strike this fighter.
std::vector<Character*> winding_up_against(const World& world, const Character& fighter) {
    std::vector<Character*> threats;
    for (const CharacterHandle handle : world.room_of(fighter).fighters) {
        Character& other = world.characters[handle];
        if (other.fight.wind_up && !world::are_allies(world, fighter, other)) {
            threats.push_back(&other);
        }
    }
    return threats;
}

/// M8. Stepping back into a shape undoes a perfect dodge of it.
void judge_dodge(World& world, const Character& fighter, Spot to, Instant typed) {
    const Duration window = world.rules_in(fighter.room).figures.telegraph.perfect_window;
    for (Character* npc : winding_up_against(world, fighter)) {
        world::WindUp& wind_up = *npc->fight.wind_up;
        std::erase(wind_up.perfect_dodgers, fighter.handle);
        const bool leaves = wind_up.spots.has(fighter.stance.spot) && !wind_up.spots.has(to);
        if (leaves) {
            world::note_stride(world, fighter, {.feat = content::Feat::Dodge});
        }
        if (leaves && wind_up.lands - typed <= window) {
            wind_up.perfect_dodgers.push_back(fighter.handle);
        }
    }
}

} // namespace

void step(World& world, Character& fighter, Spot spot, Instant typed) {
    world::Notice notice{.actor = fighter.handle, .spot = name_of(spot)};
    if (const std::optional<MessageKey> stuck = why_stuck(fighter)) {
        notice.key = *stuck;
    } else if (spot == fighter.stance.spot) {
        notice.key = "step.already_there"_msg;
    } else {
        judge_dodge(world, fighter, spot, typed);
        fighter.stance.spot = spot;
        fighter.stance.has_stepped = fighter.fight.engaged;
        notice.key = "step.steps"_msg;
        notice.to = world::Audience::Room;
    }
    world.notify(notice);
}

void dodge(World& world, Character& fighter) {
    const EnumSet<Spot> threatened = threatened_spots(world, fighter);
    if (!threatened.has(fighter.stance.spot)) {
        world.tell(fighter, threatened.empty() ? "dodge.no_threat"_msg : "dodge.already_safe"_msg);
        return;
    }
    // The back comes last among the spots, so a fighter stays in reach if it can.
    for (const Spot spot : values_of<Spot>) {
        if (!threatened.has(spot)) {
            step(world, fighter, spot, long_ago);
            return;
        }
    }
    world.tell(fighter, "dodge.nowhere"_msg);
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

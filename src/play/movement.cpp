#include "ninefold/play/movement.hpp"

#include "refusal.hpp"

#include "ninefold/play/ambience.hpp"
#include "ninefold/play/daily_life.hpp"
#include "ninefold/play/party.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/play/ways.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/doors.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::play {

using content::Exit;
using content::State;

using world::Character;
using world::CharacterHandle;
using world::Refusal;
using world::World;

namespace {

/// Someone who sneaks off is kept in sight only by their allies.
std::vector<const Character*> followers_here(const World& world, const Character& leader) {
    std::vector<const Character*> followers;
    for (const CharacterHandle handle : world.room_of(leader).occupants) {
        const Character& other = world.characters[handle];
        if ((other.player ? leader_of(world, other) == &leader
                          : !other.npc.owner && other.npc.following == leader.handle) &&
            (!leader.is(State::Sneaking) || are_allies(world, other, leader))) {
            followers.push_back(&other);
        }
    }
    return followers;
}

bool is_held_back(World& world, const Character& leaver, const Exit& exit) {
    return world.attempt(leaver, {.cue = content::Cue::Leave, .direction = exit.way}).refused;
}

/// `places` is how many more may follow on this step, other than in a party. Each who comes is told
/// to all who came before, so a long train costs the square of its length.
void lead_through(World& world, Character& walker, const Exit& exit, int& places) {
    const content::RoomPlan& plan = world.plan_of(walker);
    const std::vector<Character*> followers = world.edit(followers_here(world, walker));
    abandon_timed_action(world, walker);
    end_state(world, walker, State::Hidden);

    if (const double cost = step_cost(world, walker, exit); cost > 0) {
        restore(world, walker, content::Vital::Ep, -cost);
    }
    transport(world, walker, exit.to, {world::Travel::Walk, &exit});
    for (Character* follower : followers) {
        const bool in_party = walker.party && follower->party == walker.party;

        const bool stays = travel_refusal(world, *follower) ||
                           way_refusal(world, *follower, plan, exit) ||
                           (!in_party && places-- <= 0) ||
                           (!follower->player && !has_room_for_npc(world, walker.room)) ||
                           is_held_back(world, *follower, exit);
        world.send({.key = stays ? "move.left_behind"_msg : "move.follows"_msg,
                    .actor = follower->handle,
                    .target = walker.handle,
                    .values = {.direction = exit.going}});
        if (!stays) {
            lead_through(world, *follower, exit, places);
        }
    }
}

void note_surroundings(World& world, Character& player, const content::Rules& rules_before) {
    const content::RoomPlan& plan = world.plan_of(player);
    if (plan.flags.has(content::RoomFlag::Sanctuary) &&
        std::exchange(player.player->sanctuary, plan.id) != plan.id) {
        world.tell(player, world.content().game.offers("recall")
                               ? "move.sanctuary"_msg
                               : "move.sanctuary_without_recall"_msg);
    }
    const content::Rules& rules = world.rules_in(plan.id);
    if (rules.id != rules_before.id) {
        world.send({.key = "move.rules"_msg,
                    .actor = player.handle,
                    .values = {.name = rules.name, .text = rules.description}});
    }
}

/// NPCs notice a newcomer only once its command is over, so a route must not run past them.
bool pulls_up(World& world, const Character& walker) {
    const bool trouble = std::ranges::any_of(
        std::as_const(world).room_of(walker).occupants, [&](CharacterHandle handle) {
            const Character& other = world.characters.peek(handle);
            return are_enemies(walker, other) ||
                   (!other.npc.owner && other.is(content::NpcFlag::Aggressive));
        });
    if (trouble) {
        world.tell(walker, "move.pulls_up"_msg);
    }
    return trouble;
}

/// A route waits for whatever one of its steps has set off, so that no one outruns a trap.
struct RestOfRoute {
    static constexpr std::string_view name = "route";
    std::array<content::Way, longest_route> steps{};
    std::size_t length = 0;

    void run(World& world, const world::Present& present) const {
        if (!pulls_up(world, *present.actor)) {
            speedwalk(world, *present.actor, std::span(steps).first(length));
        }
    }

    NINEFOLD_FIELDS(steps, length)
};

} // namespace

Refusal travel_refusal(const World& world, const Character& traveller) {
    if (traveller.posture == world::Posture::Sleeping) {
        return refusal(traveller, "command.asleep"_msg);
    }
    if (traveller.is_fallen() || traveller.is_helpless()) {
        return refusal(traveller, "move.helpless"_msg);
    }
    if (traveller.fight.engaged) {
        return refusal(traveller, "move.fighting"_msg);
    }
    if (traveller.is(State::Rooted)) {
        return refusal(traveller, "move.rooted"_msg);
    }
    if (traveller.posture != world::Posture::Standing) {
        return refusal(traveller, "posture.stand_first"_msg);
    }
    for (const CharacterHandle handle : traveller.retinue) {
        const Character& retainer = world.characters[handle];
        if (retainer.fight.engaged && retainer.room == traveller.room) {
            return refusal(traveller, "move.retainer_fighting"_msg, handle);
        }
    }
    return {};
}

bool walk(World& world, Character& walker, const Exit& exit) {
    if (const Refusal reason = travel_refusal(world, walker)) {
        // Mappers know only this line as a failed move, and would otherwise lose their place.
        world.tell(walker, "move.no_exit"_msg);
        world.send(*reason);
        return false;
    }
    const content::RoomPlan& plan = world.plan_of(walker);
    if (!is_apparent(world, walker, plan, exit)) {
        world.tell(walker, "move.no_exit"_msg);
        return false;
    }
    if (const content::Latch latch = latch_of(world, plan, exit); latch != content::Latch::Open) {
        world.tell(walker, latch == content::Latch::Closed ? "door.closed"_msg : "door.locked"_msg);
        if (latch == content::Latch::Barred) {
            world.send({.key = "lock.barred"_msg,
                        .actor = walker.handle,
                        .values = {.name = exit.door->name}});
        }
        return false;
    }
    if (const Refusal reason = way_refusal(world, walker, plan, exit);
        reason || is_held_back(world, walker, exit)) {
        world.tell(walker, "move.no_exit"_msg);
        world.refused(reason);
        return false;
    }
    int places = world.content().server.most_followers;
    lead_through(world, walker, exit, places);
    return true;
}

void speedwalk(World& world, Character& walker, std::span<const content::Way> route) {
    for (; !route.empty(); route = route.subspan(1)) {
        if (current_vitals(world, walker).ep <
            step_cost(world, walker, world.plan_of(walker).exits[route.front()])) {
            world.tell(walker, "move.too_tired"_msg);
            return;
        }
        const std::size_t reactions = world.agenda.reactions.size();
        if (!walk(world, walker, route.front()) || route.size() == 1) {
            return;
        }
        if (world.agenda.reactions.size() > reactions) {
            RestOfRoute rest{.length = route.size() - 1};
            std::ranges::copy(route.subspan(1), rest.steps.begin());
            world.agenda.soon({walker.room, walker.handle}, rest);
            return;
        }
        if (pulls_up(world, walker)) {
            return;
        }
    }
}

void flee(World& world, Character& runner) {
    // A rider who is out of the fight goes with its hero; one who is in it has to flee for itself.
    Character* rider = world.edit(rider_of(world, runner));
    Character& first =
        rider && rider->room == runner.room && !rider->fight.engaged ? *rider : runner;
    std::vector<const Exit*> ways;
    for (const Exit& exit : world.plan_of(runner).exits) {
        if (is_passable(world, first, world.plan_of(runner), exit)) {
            ways.push_back(&exit);
        }
    }
    if (ways.empty()) {
        world.tell(runner, "move.no_way_out"_msg);
        return;
    }
    const Exit& way = *ways[world.dice().pick(rules::Roll::Choice, ways.size())];
    if (is_held_back(world, first, way)) {
        world.tell(runner, "move.no_way_out"_msg);
        return;
    }
    world.emit(first, world::Fled{first.handle, &way});
    end_state(world, first, State::Hidden);
    transport(world, first, way.to, {world::Travel::Flight, &way});
}

void transport(World& world, Character& traveller, Id<content::RoomPlan> room,
               const world::Passage& passage) {
    const content::Rules& rules_before = world.rules_in(traveller.room);
    if (traveller.player) {
        wake_area(world, world.area_of(room));
    }
    place_with_retinue(world, traveller, room, passage);
    if (traveller.player) {
        note_surroundings(world, traveller, rules_before);

        schedule_idle_action(world, world.room(room));
    }
}

} // namespace ninefold::play

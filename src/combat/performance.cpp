// The order in which actions are taken: branches, routines, waits and the limits on a chain.

#include "performance.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/trace.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/events/scripts.hpp"
#include "ninefold/world/variables.hpp"

#include <fmt/core.h>

namespace ninefold::combat {
namespace {

using content::Action;
using content::ActionKind;
using content::Actions;
using world::Roles;
using Flow = Performance::Flow;

/// The action whose event shows the list's message, or null if the message stands alone.
const Action* carrier_of(const content::ActionList& action_list, content::Power power,
                         bool on_self) {
    if (action_list.message.empty() || action_list.message.prints_variables()) {
        return nullptr;
    }
    for (const Action& action : action_list.actions) {
        if (action.is<content::Damage, content::Heal, content::Flurry>() &&
            action.chance.at(power) >= 100 &&
            (action.on == content::Recipient::Target || on_self)) {
            return &action;
        }
        if (action.kind().is(ActionKind::changes_world) || action.kind().is(ActionKind::steers)) {
            break; // What follows it may not be done until later.
        }
    }
    return nullptr;
}

bool concerns_each_target(const Action& action) {
    const auto* message = action.as<content::ShowMessage>();
    return action.kind().is(ActionKind::steers) ||
           (message &&
            (message->to == content::Readers::Target || message->to == content::Readers::Others)) ||
           (action.kind().is(ActionKind::falls_on_someone) &&
            action.on == content::Recipient::Target);
}

bool is_in(const World& world, const Character& one, content::Crowd crowd, const Roles& roles) {
    using enum content::Crowd;
    const Character* actor = world.characters.find(roles.actor);
    const Character* target = world.characters.find(roles.target);
    switch (crowd) {
    case Players: return one.is_player();
    case Npcs: return !one.is_player();
    case Foes: return actor && world::are_enemies(*actor, one);
    case Party: return target && (&one == target || (one.party && one.party == target->party));
    case Everyone: break;
    }
    return true;
}

/// Chains that nothing waiting belongs to are over. Forgetting them in bulk keeps it cheap.
void forget_old_chains(World& world) {
    world::TriggerState& state = world.triggers;
    constexpr std::size_t slack = 64;
    if (state.spent.size() < 2 * state.pending.size() + slack || state.tidied == world.now) {
        return;
    }
    state.tidied = world.now;
    std::erase_if(state.pending, [&](const auto& row) { return row.second.due < world.now; });
    std::erase_if(state.busy, [&](const auto& row) { return row.second < world.now; });
    const std::map<std::uint64_t, int> spent = std::exchange(state.spent, {});
    for (const auto& [number, pending] : state.pending) {
        if (const auto found = spent.find(pending.chain.number); found != spent.end()) {
            state.spent.insert(*found);
        }
    }
}

} // namespace

world::Chain next_link(World& world) {
    const world::Chain& present = world.agenda.chain;
    if (present.number != 0) {
        return {present.number, present.depth + 1, world.now};
    }
    forget_old_chains(world);
    return {world.triggers.next_number++, 1, world.now};
}

void Performance::join_chain(const world::Chain& chain, std::optional<world::TriggerUse> use) {
    chain_ = chain;
    use_ = use;
    spent_ = &world_.triggers.spent[chain.number];
}

void Performance::play_in_place(const content::ActionList& action_list, const Roles& roles) {
    carrier_ = carrier_of(action_list, cause_.power, roles.target == roles.actor);
    carried_line_ = &action_list.message;
    outermost_ = &action_list.actions;
    if (!carrier_ && !action_list.message.empty()) {
        const world::VariablesOf variables(world_, roles);
        world_.send({.line = &action_list.message,
                     .to = world::Audience::Room,
                     .actor = roles.actor,
                     .target = roles.target,
                     .values = {.variables = &variables}});
    }
    play_whole(action_list.actions, roles);
}

void Performance::play_whole(const Actions& actions, const Roles& roles) {
    if (play(actions, roles) == Flow::pause) {
        put_off_the_rest();
    }
}

void Performance::play_stretches(std::span<const world::Stretch> stretches) {
    const auto& lists = world_.content().action_lists;
    for (; !stretches.empty(); stretches = stretches.subspan(1)) {
        const world::Stretch& next = stretches.front();
        const Flow flow = play(lists.at(next.list), next.from, next.to, next.roles);
        if (flow == Flow::pause) {
            rest_.insert(rest_.end(), stretches.begin() + 1, stretches.end());
            put_off_the_rest();
        }
        if (flow != Flow::go_on) {
            return;
        }
    }
}

Flow Performance::play(const Actions& actions, std::size_t from, std::size_t to,
                       const Roles& roles) {
    const int most = world_.figures().triggers.actions;
    for (std::size_t next = from; next < to; ++next) {
        const Action& action = actions.at(next);
        if (roles.again && !concerns_each_target(action)) {
            continue;
        }
        if (!changer_ && action.kind().is(ActionKind::changes_world)) {
            keep(actions, next, to, roles);
            return Flow::pause;
        }
        if (++*spent_ > most) {
            return stop_chain(roles, fmt::format("its chain has taken over {} actions", most));
        }
        const Flow flow = take(action, roles);
        if (flow == Flow::pause) {
            keep(actions, next + 1, to, roles);
        }
        if (flow != Flow::go_on) {
            return flow;
        }
    }
    return Flow::go_on;
}

Flow Performance::take(const Action& action, const Roles& roles) {
    using enum ActionResult::Kind;
    const std::string_view word = action.kind().word;
    if (!world_.dice().chance(rules::Roll::Action, action.chance.at(cause_.power))) {
        note(roles, word, "its chance failed");
        return Flow::go_on;
    }
    if (action.kind().is(ActionKind::steers)) {
        return steer(action, roles);
    }
    if (const std::string_view why = absence(action, roles); !why.empty()) {
        note(roles, word, why);
        // What was to be paid for is not given for nothing.
        return action.is<content::Take, content::Charge>() ? Flow::stop : Flow::go_on;
    }
    note(roles, word, {});
    const ActionResult result = act(action, roles);
    if (result.kind == over_limit) {
        return stop_chain(roles, result.why);
    }
    if (!result.why.empty()) {
        note(roles, word, result.why);
    }
    return result.kind == failed ? Flow::stop : Flow::go_on;
}

Flow Performance::steer(const Action& action, const Roles& roles) {
    if (const auto* choice = action.as<content::If>()) {
        return branch(*choice, roles);
    }
    note(roles, action.kind().word, {});
    if (const auto* wait = action.as<content::Wait>()) {
        wait_ = wait->duration;
        return Flow::pause;
    }
    if (const auto* one_of = action.as<content::OneOf>()) {
        const content::ActionList& outcome =
            one_of->outcomes[world_.dice().pick(rules::Roll::Choice, one_of->outcomes.size())];
        show(outcome.message, content::Readers::Room, roles);
        return play(outcome.actions, roles);
    }
    if (const auto* elsewhere = action.as<content::InRoom>()) {
        Roles there = roles;
        there.room = elsewhere->room;
        there.whole_area = there.follows_target = false;
        return play(elsewhere->actions, there);
    }
    if (const auto* run = action.as<content::RunRoutine>()) {
        return run_routine(*run, roles);
    }
    const auto* npc = action.as<content::AsNpc>();
    return npc ? act_as(*npc, roles) : Flow::go_on;
}

Flow Performance::branch(const content::If& choice, const Roles& roles) {
    if (roles.target_lost && asks_about_target(world_, *choice.when, roles)) {
        note(roles, "if", "skipped, since the target has gone");
        return Flow::go_on;
    }
    const Unmet unmet = first_unmet(world_, *choice.when, roles, &world_.dice());
    if (is_traced(world_, roles.room)) {
        note(roles, "if", unmet ? describe(world_, unmet, roles) : "it holds");
    }
    return play(unmet ? choice.otherwise : choice.then, roles);
}

Flow Performance::run_routine(const content::RunRoutine& run, Roles roles) {
    const int most = world_.figures().triggers.depth;
    if (++roles.routines + chain_.depth > most) {
        return stop_chain(roles, fmt::format("its chain is over {} deep", most));
    }
    return play(world_.content().routines[run.routine].actions, roles);
}

Flow Performance::act_as(const content::AsNpc& npc, Roles roles) {
    for (const CharacterHandle handle : std::as_const(world_).room(roles.room).occupants) {
        if (const Character& one = world_.characters.peek(handle);
            one.npc.kind == npc.npc && !one.is_fallen()) {
            roles.actor = handle;
            roles.npc = npc.npc;
            roles.self = {.character = handle};
            return play(npc.actions, roles);
        }
    }
    note(roles, "as", "skipped, since that NPC is not here");
    return Flow::go_on;
}

void Performance::for_each(const content::ForEach& each, Roles roles) {
    const world::Room& room = std::as_const(world_).room(roles.room);
    std::vector<CharacterHandle> crowd;
    std::ranges::copy_if(room.occupants, std::back_inserter(crowd), [&](CharacterHandle handle) {
        const Character& one = world_.characters.peek(handle);
        return !one.is_fallen() && is_in(world_, one, each.of, roles) &&
               (!each.npc || one.npc.kind == each.npc);
    });
    roles.target_lost = roles.again = roles.follows_target = false;
    for (const CharacterHandle handle : crowd) {
        roles.target = handle;
        play_whole(each.actions, roles);
    }
}

void Performance::keep(const Actions& actions, std::size_t from, std::size_t to,
                       const Roles& roles) {
    if (from < to) {
        rest_.push_back({actions.key, from, to, roles});
    }
}

void Performance::put_off_the_rest() {
    world::TriggerState& state = world_.triggers;
    const std::optional<Duration> wait = std::exchange(wait_, std::nullopt);
    std::vector<world::Stretch> rest = std::exchange(rest_, {});
    const Instant due = world_.now + wait.value_or(Duration{});
    if (use_ && wait) {
        state.busy[*use_] = std::max(state.busy[*use_], due);
    }
    if (const int most = world_.figures().triggers.waiting;
        !rest.empty() && std::ssize(state.pending) >= most) {
        stop_chain(rest.front().roles, fmt::format("{} lists are waiting already", most));
    } else if (!rest.empty()) {
        for (world::Stretch& stretch : rest) {
            const auto moves = [&](CharacterHandle handle) {
                const Character* one = std::as_const(world_).characters.find(handle);
                return one ? one->moves : 0;
            };
            stretch.actor_moves = moves(stretch.roles.actor);
            stretch.target_moves = moves(stretch.roles.target);
        }
        if (chain_.number == 0) {
            chain_ = next_link(world_);
        }
        const Id<content::RoomPlan> room = rest.front().roles.room;
        const std::uint64_t number = state.next_number++;
        state.pending[number] = {std::move(rest), *cause_.origin, cause_.power, use_, chain_, due,
                                 wait.has_value()};
        world_.emit(room, world::ActionsPutOff{number});
    }
}

Flow Performance::stop_chain(const Roles& roles, std::string_view why) {
    const int most = world_.figures().triggers.actions;
    // Only the first to pass the limit is to blame. The rest of its chain stops without a word.
    if (std::exchange(*spent_, most + 1) <= most + 1) {
        report_stopped(world_, roles.room, *cause_.origin, why);
    }
    return Flow::stop;
}

void Performance::note(const Roles& roles, std::string_view word, std::string_view what) {
    if (is_traced(world_, roles.room) && !cause_.ability) {
        trace(world_, roles.room, *cause_.origin,
              what.empty() ? fmt::format("does {}", word) : fmt::format("{}: {}", word, what));
    }
}

} // namespace ninefold::combat

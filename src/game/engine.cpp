#include "ninefold/game/engine.hpp"

#include "ninefold/ai/aggression.hpp"
#include "ninefold/ai/assist.hpp"
#include "ninefold/ai/tactics.hpp"
#include "ninefold/combat/round.hpp"
#include "ninefold/play/daily_life.hpp"
#include "ninefold/play/death.hpp"
#include "ninefold/play/equipment.hpp"
#include "ninefold/play/handling.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/play/rematch.hpp"
#include "ninefold/triggers/triggers.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/placement.hpp"

#include <algorithm>

namespace ninefold::game {

using world::Character;

namespace {

world::Reactors every_reactor() {
    world::Reactors all;
    play::credit_quests(all);
    play::schedule_respawns(all);
    play::count_piles(all);
    play::stir_daily_life(all);
    ai::watch_for_enemies(all);
    ai::send_strays_home(all);
    triggers::answer_events(all);
    // After the triggers, so that `fight_end` finds an NPC as the fight left it.
    play::reset_after_fights(all);
    play::retire_surplus_after_fights(all);
    return all;
}

} // namespace

Engine::Engine(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice)
    : world_(std::move(catalogue), dice) {
    world_.run_round = [this](world::World& world, world::Room& room) {
        const Duration late = std::max(world.real_now - world.now, Duration::zero());
        ++std::ranges::find_if(lateness, [&](const auto& row) {
              return late <= row.first;
          })->second;
        total_lateness += late;
        combat::run_round(world, *this, room);
    };
    static const world::Reactors reactors = every_reactor();
    world_.reactors = &reactors;
    world_.triggers.judge = triggers::judge;
}

void Engine::advance_to(Instant now) {
    TimerQueue<world::Task>& timers = world_.agenda.timers;
    world_.real_now = now;
    run_reactions();
    while (timers.next_due() <= now) {
        world_.now = std::max(world_.now, timers.next_due());
        run(timers.take());
        run_reactions();
    }
    world_.now = std::max(world_.now, now);
}

void Engine::play_until(Instant then) {
    while (next_due() < then) {
        advance_to(std::max(world_.now, next_due()));
    }
    advance_to(then);
}

void Engine::run(const world::Task& task) {
    contain({task.name(), task.subjects().actor, task.subjects().room}, [&] { task.run(world_); });
}

void Engine::run_reactions() {
    std::deque<world::Task>& reactions = world_.agenda.reactions;
    while (!reactions.empty()) {
        const world::Task task = std::move(reactions.front());
        reactions.pop_front();
        run(task);
    }
}

void Engine::undo(std::size_t earlier_reactions) {
    world_.phase = world::Phase::BetweenRounds;
    world_.line_owner = {};
    world_.agenda.chain = {};
    world_.agenda.in_round.clear();
    std::deque<world::Task>& reactions = world_.agenda.reactions;
    reactions.erase(reactions.begin() + static_cast<std::ptrdiff_t>(earlier_reactions),
                    reactions.end());

    const world::ChangeTracker::RolledBack rolled_back = world_.changes.roll_back(world_);
    for (const world::CharacterHandle retainer : rolled_back.new_retainers) {
        remove_character(world_, world_.characters[retainer]);
    }
    for (const Id<content::RoomPlan> room : rolled_back.rooms) {
        restart_clock(world_, world_.room(room));
    }
}

void Engine::join_allies(world::Room& room) {
    ai::join_allies(world_, room);
}

void Engine::flee(Character& runner) {
    play::flee(world_, runner);
}

void Engine::change_weapon(Character& fighter, const world::WeaponOrder& order) {
    play::change_weapon(world_, fighter, order);
}

void Engine::take_turn(Character& npc) {
    ai::take_turn(world_, npc);
}

void Engine::die(Character& victim, bool yielded) {
    play::die(world_, victim, yielded);
}

} // namespace ninefold::game

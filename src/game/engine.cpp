#include "ninefold/game/engine.hpp"

#include "ninefold/ai/aggression.hpp"
#include "ninefold/ai/assist.hpp"
#include "ninefold/ai/tactics.hpp"
#include "ninefold/combat/round.hpp"
#include "ninefold/play/ambience.hpp"
#include "ninefold/play/death.hpp"
#include "ninefold/play/equipment.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/quests.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/play/retinue.hpp"
#include "ninefold/play/timed_actions.hpp"
#include "ninefold/world/effects.hpp"

#include <algorithm>

namespace ninefold::game {

using world::Character;
using world::Timer;

Engine::Engine(std::shared_ptr<const content::Catalogue> catalogue, rules::Dice& dice)
    : world_(std::move(catalogue), dice) {}

void Engine::advance_to(Instant now) {
    play::advance_quests(world_);
    while (next_due() <= now) {
        world_.now = std::max(world_.now, next_due());
        handle(world_.timers.take(), now);
        play::advance_quests(world_);
    }
    world_.now = std::max(world_.now, now);
}

void Engine::play_until(Instant then) {
    while (next_due() < then) {
        advance_to(std::max(world_.now, next_due()));
    }
    advance_to(then);
}

void Engine::handle(const Timer& timer, Instant real_now) {
    Character* character = world_.characters.find(timer.character);
    if (timer.character && !character) {
        return;
    }
    world::Room& room = world_.room(character ? character->room : timer.room);
    switch (timer.kind) {
    case Timer::Kind::Round:
        combat::on_round_due(world_, *this, room, real_now);
        play::retire_surplus(world_, room);
        ai::attack_on_sight(world_, room);
        break;
    case Timer::Kind::Lookout: ai::attack_on_sight(world_, room); break;
    case Timer::Kind::Respawn: play::respawn(world_, timer.room, timer.npc); break;
    case Timer::Kind::Stir: play::run_idle_action(world_, room); break;
    case Timer::Kind::Decay: play::decay(world_, room); break;
    case Timer::Kind::EffectEnd:
        expire_effects(world_, *character);
        // Whoever was hiding may now be seen, and whoever was stunned may now act.
        ai::attack_on_sight(world_, room);
        break;
    case Timer::Kind::ChoreEnd: play::finish_timed_action(world_, *character); break;
    case Timer::Kind::MinionEnd: play::end_summons(world_, *character); break;
    case Timer::Kind::Homecoming: ai::go_home(world_, *character); break;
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

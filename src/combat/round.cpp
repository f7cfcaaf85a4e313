#include "ninefold/combat/round.hpp"

#include "orders.hpp"
#include "reactions.hpp"
#include "telegraph.hpp"
#include "turns.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/rules/endurance.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/growth.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

using world::Phase;

bool must_flee(const Character& fighter) {
    return fighter.is(content::State::Afraid) ||
           (fighter.player && world::health_percent(fighter) < fighter.player->preferences.wimpy);
}

/// One tick of one room's clock.
class Round {
public:
    Round(World& world, Hooks& hooks, world::Room& room)
        : scene_(world, room), world_(world), hooks_(hooks), room_(room) {}

    /// The phases, in the order that R4 gives them.
    void run() {
        open();
        fire_orders();
        players_attack();
        bonus_attacks();
        gain_adrenaline();
        show_health_lines();
        npcs_attack();
        show_reactions();
        apply_ticks();
        resolve_deaths();
        close();
    }

private:
    void open() {
        if (!room_.fighters.empty()) {
            hooks_.join_allies(room_);
        }
        for (const CharacterHandle handle : room_.occupants) {
            const Character& occupant = world_.characters.peek(handle);
            if (occupant.fight.engaged && !occupant.is_player()) {
                world::meet_challengers(world_, world_.edit(occupant));
            }
            note_expiries(occupant);
        }
    }

    void note_expiries(const Character& bearer) {
        for (const world::ActiveEffect& effect : bearer.effects) {
            if (effect.ends <= world_.now) {
                expiring_.push_back(bearer.handle);
                first_expiry_ = std::min(first_expiry_,
                                         effect.ends < world_.now ? Phase::Orders : effect.ends_in);
            }
        }
    }

    void fire_orders() {
        begin(Phase::Orders);
        for (const CharacterHandle handle : room_.fighters) {
            const Character& fighter = world_.characters.peek(handle);
            if (must_flee(fighter) && !flight_refusal(fighter)) {
                world::queue_order(world_, world_.edit(fighter), world::FleeOrder{});
            }
        }
        if (room_.queue.empty()) {
            return;
        }
        // One who flees takes its followers, and their orders, with it.
        for (const CharacterHandle handle : std::vector{room_.queue}) {
            Character* character = world_.characters.find(handle);
            if (character && character->fight.order && claim_round(world_, *character)) {
                carry_out_order(scene_, hooks_, *character);
            }
        }
    }

    void players_attack() {
        begin(Phase::PlayerAttacks);
        for_each_fighter([&](Character& fighter) {
            if (is_played(fighter)) {
                world_.line_owner = line_owner_for(fighter);
                auto_attack(scene_, fighter);
            }
        });
    }

    void bonus_attacks() {
        begin(Phase::BonusAttacks);
        for_each_fighter([&](Character& fighter) {
            if (fighter.fight.ripostes > 0 || fighter.is_helpless()) {
                world_.line_owner = line_owner_for(fighter);
                take_ripostes(scene_, fighter);
                concede_counter_swing(scene_, fighter);
            }
        });
    }

    void gain_adrenaline() {
        begin(Phase::Adrenaline);
        const rules::AdrenalineRules& rules = scene_.rules.adrenaline;
        for_each_fighter([&](Character& fighter) {
            const content::Class* own_class = world_.class_of(fighter);
            double gain = own_class && own_class->adrenaline ? rules.per_round : 0;
            if (!rules.drains_in_fight) {
                fighter.fight.exerted = world_.now;
            } else if (world_.now - fighter.fight.exerted >= rules.pause) {
                gain -= rules.drain_per_second * in_seconds(world_.figures().timing.round);
            }
            if (gain != 0 && claim_round(world_, fighter)) {
                world::restore(world_, fighter, content::Vital::Adrenaline, gain);
            }
            if (own_class && !own_class->resources.empty() && claim_round(world_, fighter)) {
                for (const Id<content::Resource> resource : own_class->resources) {
                    world::restore(world_, fighter, resource,
                                   world_.content().resources[resource].per_round);
                }
            }
        });
    }

    void show_health_lines() {
        begin(Phase::HealthLines);
        scene_.emit(world::HealthLines{});
    }

    void npcs_attack() {
        begin(Phase::NpcAttacks);
        for_each_fighter([&](Character& fighter) {
            lose_what_was_wound_up(fighter);
            if (fighter.fight.wind_up) {
                land_wind_up(scene_, fighter);
            } else if (!is_played(fighter)) {
                auto_attack(scene_, fighter);
            }
        });
    }

    void show_reactions() {
        begin(Phase::Reactions);
        if (!scene_.reactions.empty()) {
            play_reactions(scene_);
        }
    }

    void apply_ticks() {
        begin(Phase::Ticks);
        for (const CharacterHandle handle : room_.occupants) {
            if (!world_.characters.peek(handle).effects.empty()) {
                world::tick_effects(world_, scene_[handle]);
            }
        }
        world::run_round_reactions(world_);
        for_each_fighter([&](Character& fighter) {
            fighter.stance.has_stepped = false;
            fighter.stance.has_dodged = false;
            if (claim_round(world_, fighter)) {
                recover_ep_and_sp(fighter);
                ++fighter.fight.rounds;
                lose_what_was_wound_up(fighter);
                advance_stance(fighter.stance);
            }
        });
    }

    void resolve_deaths() {
        begin(Phase::Deaths);
        // Warnings are the last lines before any deaths (M8), so NPCs choose their moves first.
        if (choose_npc_moves()) {
            warn_of_wind_ups();
        }
        const std::vector<world::Died> deaths = announce_deaths();
        world::run_round_reactions(world_);
        for (const world::Died& death : deaths) {
            // An owner's death can take its fallen minion with it.
            if (Character* victim = world_.characters.find(death.victim)) {
                world::drop_order(world_, *victim);
                hooks_.die(*victim, death.yielded);
            }
        }
    }

    void close() {
        world::release_idle_fighters(world_, room_);
        scene_.emit(world::RoundEnded{});
        world_.phase = Phase::BetweenRounds;
    }

    /// An effect ends at the phase in which it began.
    void begin(Phase phase) {
        world_.phase = phase;
        world_.line_owner = {};
        if (phase >= first_expiry_ && !expiring_.empty()) [[unlikely]] {
            end_effects();
        }
    }

    void end_effects() {
        for (const CharacterHandle handle : expiring_) {
            if (Character* bearer = world_.characters.find(handle)) {
                world::expire_effects(world_, *bearer);
            }
        }
    }

    /// By index, because a blow can bring more into the fight.
    template <class Action>
    void for_each_fighter(Action action) {
        const std::vector<CharacterHandle>& fighters = room_.fighters;
        world::Characters& characters = world_.characters;
        for (std::size_t turn = 0; turn < fighters.size(); ++turn) { // NOLINT(*-loop-convert)
            action(characters[fighters[turn]]);
        }
    }

    [[nodiscard]] bool is_played(const Character& fighter) const {
        return fighter.is_player() || world::rider_of(world_, fighter);
    }

    [[nodiscard]] CharacterHandle line_owner_for(const Character& fighter) const {
        const Character* rider = world::rider_of(world_, fighter);
        return rider ? rider->handle : fighter.handle;
    }

    /// A helpless fighter loses its charge or its telegraphed blow (R6).
    void lose_what_was_wound_up(Character& fighter) {
        if (fighter.is_helpless() && (fighter.fight.wind_up || fighter.stance.charge)) {
            fighter.fight.wind_up.reset();
            fighter.stance.charge.reset();
            scene_.emit(world::BlowLost{fighter.handle});
        }
    }

    void recover_ep_and_sp(Character& fighter) {
        const double ep =
            rules::round_recovery(scene_.rules, fighter.level, is_guarding(world_, fighter),
                                  fighter.modifier(content::Modifier::EpRecovery));
        const double sp =
            rules::percent_of(fighter.sheet.max_sp, world_.figures().recovery.sp_in_fight);
        world::catch_breath(world_, fighter, ep, sp);
    }

    /// Drops what was chosen for this round only, and completes what took a round to do.
    static void advance_stance(world::Stance& stance) {
        stance.swing_wanted = false;
        stance.guard_dropped = long_ago;
        if (stance.charge) {
            stance.charge->ready = true;
        }
        if (stance.next_guard) {
            stance.guard = std::exchange(stance.next_guard, std::nullopt);
        }
    }

    /// Says whether anyone is now winding up a blow.
    bool choose_npc_moves() {
        bool any_wind_up = false;
        // One who is called into the fight just now makes its first choice next round.
        const std::size_t turns = room_.fighters.size();
        for (std::size_t turn = 0; turn < turns; ++turn) {
            Character& npc = scene_[room_.fighters.at(turn)];
            if (!is_played(npc) && !npc.is_fallen() && !npc.is_helpless() && !npc.fight.wind_up &&
                world::update_target(world_, npc)) {
                hooks_.take_turn(npc);
            }
            any_wind_up = any_wind_up || npc.fight.wind_up;
        }
        return any_wind_up;
    }

    void warn_of_wind_ups() {
        for_each_fighter([&](Character& fighter) {
            if (fighter.fight.wind_up && world::update_target(world_, fighter)) {
                warn_of_wind_up(scene_, fighter);
            }
        });
    }

    std::vector<world::Died> announce_deaths() {
        std::vector<world::Died> deaths;
        for (const CharacterHandle handle : room_.occupants) {
            if (const Character& victim = world_.characters.peek(handle); victim.is_fallen()) {
                deaths.push_back(world::death_of(world_, victim));
                scene_.emit(deaths.back());
            }
        }
        return deaths;
    }

    Scene scene_;
    World& world_;
    Hooks& hooks_;
    world::Room& room_;
    /// The bearer of each effect that ends in this round, and when the first does.
    std::vector<CharacterHandle> expiring_;
    Phase first_expiry_ = Phase::Deaths;
};

} // namespace

void run_round(World& world, Hooks& hooks, world::Room& room) {
    Round(world, hooks, room).run();
}

} // namespace ninefold::combat

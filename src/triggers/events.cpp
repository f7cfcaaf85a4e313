// From the facts of the game to the occasions that triggers answer.

#include "firing.hpp"
#include "timers.hpp"
#include "world_changes.hpp"

#include "ninefold/combat/script.hpp"
#include "ninefold/play/death.hpp"
#include "ninefold/triggers/triggers.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/events/scripts.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::triggers {
namespace {

using content::Cue;
using world::Character;
using world::CharacterHandle;
using world::Occasion;
using world::Phase;
using world::Travel;
using world::World;

struct ResumeActions {
    static constexpr std::string_view name = "trigger";
    std::uint64_t number = 0;

    void run(World& world, const world::Present& /*present*/) const {
        if (const auto pending = world.triggers.pending.extract(number)) {
            combat::resume_actions(world, pending.mapped(), change_world);
        }
    }

    NINEFOLD_FIELDS(number)
};

/// Someone who is felled outside a fight does not wait for a round.
struct DeathAtOnce {
    static constexpr std::string_view name = "death";

    void run(World& world, const world::Present& present) const {
        Character& victim = *present.actor;
        if (victim.is_fallen() && !victim.fight.engaged) {
            const world::Died death = world::death_of(world, victim);
            world.emit(victim, death);
            world::run_round_reactions(world);
            world::drop_order(world, victim);
            play::die(world, victim, death.yielded);
        }
    }
};

/// One event, on its way to the agenda.
struct Answer {
    const World& world;
    const world::Event& event;
    world::Agenda& agenda;

    [[nodiscard]] Occasion about(Cue cue, CharacterHandle subject,
                                 CharacterHandle other = {}) const {
        return {cue, event.room, subject, other, world.characters[subject].npc.kind};
    }

    void soon(const Occasion& occasion, const world::Subjects& subjects = {}) const {
        if (!bearers_for(world, occasion).empty()) {
            agenda.soon(subjects, AnswerOccasion{occasion});
        }
    }

    void this_round(const Occasion& occasion) const {
        if (!bearers_for(world, occasion).empty()) {
            agenda.this_round({}, AnswerOccasion{occasion, true});
        }
    }

    /// In phase 8, if that is still to come.
    void in_turn(const Occasion& occasion) const {
        event.phase == Phase::BetweenRounds || event.phase == Phase::Deaths ? soon(occasion)
                                                                            : this_round(occasion);
    }

    void arrived(const world::Arrived& arrival) const {
        const Travel by = arrival.passage.by;
        const bool on_foot = by == Travel::Walk || by == Travel::Flight;
        if (on_foot || by == Travel::Recall || by == Travel::Sent) {
            Occasion occasion = about(Cue::Enter, arrival.character);
            occasion.direction = on_foot ? arrival.passage.exit->comes_from() : content::Way{};
            soon(occasion, {event.room, arrival.character});
        }
        wake_timers(world, event.room, arrival.character, agenda);
        // The first player to come starts the timers here and next door, and they run until all
        // leave.
        if (const std::vector<CharacterHandle>& players = world.room(event.room).players;
            !players.empty() && players.front() == arrival.character) {
            wake_timers(world, event.room, {}, agenda);
            for (const content::Exit& exit : world.content().rooms[event.room].exits) {
                wake_timers(world, exit.to, {}, agenda);
            }
        }
    }

    void laid_out() const {
        wake_timers(world, event.room, {}, agenda);
        for (const CharacterHandle player : world.room(event.room).players) {
            wake_timers(world, event.room, player, agenda);
        }
    }

    void item_moved(CharacterHandle to) const {
        if (world.content().item_cues.has(Cue::Timer)) {
            wake_timers(world, event.room, to, agenda);
        }
    }

    /// A fighter hears of its own part. The room hears once, of the fight as a whole.
    [[nodiscard]] Occasion own_part(Cue cue, CharacterHandle fighter,
                                    CharacterHandle opponent) const {
        Occasion occasion = about(cue, fighter, opponent);
        occasion.for_room = false;
        return occasion;
    }

    [[nodiscard]] Occasion whole_fight(Cue cue, CharacterHandle target) const {
        return {.cue = cue,
                .room = event.room,
                .subject = target,
                .other = target,
                .for_subject = false};
    }

    [[nodiscard]] bool is_engaged(CharacterHandle handle) const {
        return world.characters[handle].fight.engaged;
    }

    void fight_joined(const world::FightJoined& join) const {
        if (world.room(event.room).fighters.size() == 1) {
            in_turn(whole_fight(Cue::FightStart, world.characters[join.fighter].is_player()
                                                     ? join.fighter
                                                     : join.opponent));
        }
        in_turn(own_part(Cue::FightStart, join.fighter, join.opponent));
    }

    void fight_left(const world::FightLeft& left) const {
        soon(own_part(Cue::FightEnd, left.fighter, {}));
        // From the end, since those who stand down together do so from the start.
        const std::vector<CharacterHandle>& fighters = world.room(event.room).fighters;
        if (std::none_of(fighters.rbegin(), fighters.rend(),
                         [&](auto one) { return is_engaged(one); })) {
            soon(whole_fight(Cue::FightEnd, {}));
        }
    }

    void round() const {
        const std::vector<CharacterHandle>& fighters = world.room(event.room).fighters;
        if (!fighters.empty() && place_listens(world, event.room, Cue::Round)) {
            const auto player = std::ranges::find_if(
                fighters, [&](auto one) { return world.characters[one].is_player(); });
            this_round(
                whole_fight(Cue::Round, player != fighters.end() ? *player : fighters.front()));
        }
        for (const CharacterHandle handle : fighters) {
            if (const Character& fighter = world.characters[handle];
                fighter.sheet.cues.has(Cue::Round)) {
                this_round(own_part(Cue::Round, handle, fighter.fight.target));
            }
        }
    }

    void died(const world::Died& death) const {
        if (death.yielded) {
            return;
        }
        const Character* killer = world.characters.find(death.killer);
        const Character* owner = killer ? &world::master_of(world, *killer) : nullptr;
        this_round(about(Cue::Death, death.victim, owner ? owner->handle : CharacterHandle{}));
        if (killer && death.killer != death.victim) {
            Occasion kill = about(Cue::Kill, death.killer, death.victim);
            kill.npc = world.characters[death.victim].npc.kind;
            this_round(kill);
        }
    }

    void effect_changed(Cue cue, CharacterHandle bearer, Id<content::Effect> effect) const {
        Occasion occasion = about(cue, bearer);
        occasion.effect = effect;
        in_turn(occasion);
        if (cue == Cue::EffectStart && !world.content().effects[effect].traits.triggers.empty()) {
            agenda.soon({.actor = bearer}, WakeOwnTimers{});
        }
    }

    void harmed(CharacterHandle victim) const {
        if (event.phase == Phase::BetweenRounds && !is_engaged(victim)) {
            agenda.soon({.actor = victim}, DeathAtOnce{});
        }
    }

    /// An effect is announced before its bearer's sheet knows of it.
    struct WakeOwnTimers {
        static constexpr std::string_view name = "start of timers";

        void run(World& live, const world::Present& present) const {
            wake_timers(live, present.actor->room, present.actor->handle, live.agenda);
        }
    };

    void put_off(std::uint64_t number) const {
        const world::PendingActions& pending = world.triggers.pending.at(number);
        if (pending.waits) {
            agenda.at(pending.due, {}, ResumeActions{number});
        } else {
            agenda.soon({}, ResumeActions{number});
        }
    }
};

} // namespace

void answer_events(world::Reactors& reactors) {
    reactors.add(
        [](const Answer& answer, const world::HealthLines&) { answer.round(); },
        [](const Answer& answer, const world::Arrived& arrival) { answer.arrived(arrival); },
        [](const Answer& answer, const world::Left& move) {
            if (move.passage.by == Travel::Recall || move.passage.by == Travel::Sent) {
                answer.soon(answer.about(Cue::Leave, move.character), {.actor = move.character});
            }
        },
        [](const Answer& answer, const world::Spawned& made) {
            answer.soon(answer.about(Cue::Spawn, made.npc));
        },
        [](const Answer& answer, const world::FightJoined& join) { answer.fight_joined(join); },
        [](const Answer& answer, const world::FightLeft& left) { answer.fight_left(left); },
        [](const Answer& answer, const world::Died& death) { answer.died(death); },
        [](const Answer& answer, const world::HealthFell& fall) {
            Occasion occasion = answer.own_part(Cue::Health, fall.victim, fall.by);
            occasion.health_before = fall.from_percent;
            occasion.health_after = world::health_percent(answer.world.characters[fall.victim]);
            answer.in_turn(occasion);
        },
        [](const Answer& answer, const world::TelegraphEnded& blow) {
            answer.in_turn(blow.victim
                               ? answer.about(Cue::TelegraphLanded, blow.npc, blow.victim)
                               : answer.about(Cue::TelegraphMissed, blow.npc,
                                              answer.world.characters[blow.npc].fight.target));
        },
        [](const Answer& answer, const world::Staggered& blow) {
            answer.in_turn(answer.about(Cue::Staggered, blow.npc, blow.attacker));
        },
        [](const Answer& answer, const world::EffectStarted& start) {
            answer.effect_changed(Cue::EffectStart, start.bearer, start.effect);
        },
        [](const Answer& answer, const world::EffectEnded& end) {
            answer.effect_changed(Cue::EffectEnd, end.bearer, end.effect);
        },
        [](const Answer& answer, const world::QuestStepDone& done) {
            Occasion occasion = answer.about(Cue::QuestStep, done.player);
            occasion.quest = done.quest;
            occasion.step =
                1 + static_cast<int>(done.step -
                                     answer.world.content().quests[done.quest].steps.data());
            answer.soon(occasion, {.actor = done.player});
        },
        [](const Answer& answer, const world::Strike& strike) { answer.harmed(strike.defender); },
        [](const Answer& answer, const world::Ticked& tick) {
            if (!tick.effect && !tick.heals) {
                answer.harmed(tick.bearer);
            }
        },
        [](const Answer& answer, const world::ActionsPutOff& rest) { answer.put_off(rest.number); },
        [](const Answer& answer, const world::RoomLaidOut&) { answer.laid_out(); },
        [](const Answer& answer, const world::ItemAppeared& made) {
            answer.item_moved(made.holder);
        },
        [](const Answer& answer, const world::ItemPut&) { answer.item_moved({}); },
        [](const Answer& answer, const world::ItemTaken& taken) { answer.item_moved(taken.taker); },
        [](const Answer& answer, const world::ItemLooted& loot) { answer.item_moved(loot.looter); },
        [](const Answer& answer, const world::ItemGiven& gift) {
            answer.item_moved(gift.receiver);
        },
        [](const Answer& answer, const world::ItemReceived& gift) {
            answer.item_moved(gift.player);
        },
        [](const Answer& answer, const world::Bought& sale) { answer.item_moved(sale.customer); });
}

} // namespace ninefold::triggers

#include "ninefold/ai/tactics.hpp"

#include "kin.hpp"

#include "ninefold/combat/abilities.hpp"
#include "ninefold/combat/attack.hpp"
#include "ninefold/combat/conditions.hpp"
#include "ninefold/combat/footwork.hpp"
#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/combat/script.hpp"
#include "ninefold/combat/signs.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>

namespace ninefold::ai {
namespace {

using content::AimChoice;
using content::GuardChoice;
using content::Tactic;
using content::TargetChoice;
using world::Character;
using world::World;

template <class Test>
bool knows_any(const World& world, const Character& fighter, Test test) {
    const auto passes = [&](Id<content::Ability> id) {
        const content::Ability* ability = world.content().abilities.find(id);
        return ability && test(*ability) && world::knows(world, fighter, id);
    };
    if (!fighter.is_player()) {
        return std::ranges::any_of(world::tactics_of(world, fighter), passes, &Tactic::use);
    }
    return std::ranges::any_of(world.class_of(fighter)->abilities, passes,
                               &content::Lesson::ability);
}

bool heals_others(const content::Ability& ability) {
    return !ability.is_hostile() && ability.target != content::Targeting::Self &&
           std::ranges::any_of(ability.action_list.actions, [](const content::Action& action) {
               return std::holds_alternative<content::Heal>(action.what);
           });
}

bool is_spell(const content::Ability& ability) {
    return ability.kind == content::AbilityKind::Spell;
}

/// The foes that a choice could fall on, which may include the present target.
std::vector<const Character*> candidates(const World& world, const Character& npc,
                                         TargetChoice choice) {
    std::vector<const Character*> foes = world::enemies_present(world, npc);
    std::erase_if(foes, [&](const Character* foe) {
        return !foe->fight.engaged || combat::attack_refusal(world, npc, *foe) ||
               (choice == TargetChoice::Random && foe->handle == npc.fight.target) ||
               (choice == TargetChoice::Healer && !knows_any(world, *foe, heals_others)) ||
               (choice == TargetChoice::Caster && !knows_any(world, *foe, is_spell));
    });
    if (choice != TargetChoice::Random && !foes.empty()) {
        foes = {
            std::ranges::min(foes, {}, [](const Character* foe) { return foe->vitals.health; })};
    }
    return foes;
}

std::optional<rules::Aim> direction_for(const World& world, const Character& npc,
                                        AimChoice choice) {
    return choice == AimChoice::Opening ? combat::opening(world, npc)
                                        : value_named<rules::Aim>(name_of(choice));
}

std::optional<rules::Zone> zone_for(World& world, const Character& npc, GuardChoice choice) {
    if (choice == GuardChoice::Random) {
        const auto& zones = values_of<rules::Zone>;
        return zones[world.dice().pick(rules::Roll::Choice, zones.size())];
    }
    return choice == GuardChoice::Incoming ? combat::incoming_zone(world, npc)
                                           : value_named<rules::Zone>(name_of(choice));
}

/// Whether the tactic asks for something that the NPC can't do now.
bool is_barred(const World& world, const Character& npc, const Tactic& tactic) {
    if (const content::Ability* ability = world.content().abilities.find(tactic.use)) {
        if (combat::ability_refusal(world, npc, *ability, combat::mark_for(world, npc, *ability))) {
            return true;
        }
    }
    return (tactic.flee && (npc.npc.owner || combat::flight_refusal(npc))) ||
           (tactic.guard == GuardChoice::Incoming && !combat::incoming_zone(world, npc)) ||
           (tactic.step && npc.is(content::State::Rooted));
}

/// Whether the tactic would change anything. One that would not is passed over for those below it.
bool would_matter(const World& world, const Character& npc, const Tactic& tactic) {
    if (tactic.use || tactic.guard || tactic.charge || tactic.flee || tactic.once ||
        !tactic.actions.empty()) {
        return true;
    }
    if (!tactic.target && !tactic.step && !tactic.aim && !tactic.call_for_help) {
        return true; // It only speaks.
    }
    const auto is_new = [&](const Character* foe) { return foe->handle != npc.fight.target; };
    return (tactic.target && std::ranges::any_of(candidates(world, npc, *tactic.target), is_new)) ||
           (tactic.step && *tactic.step != npc.stance.spot) ||
           (tactic.aim && direction_for(world, npc, *tactic.aim) != npc.stance.aim) ||
           (tactic.call_for_help && !kin_in_earshot(world, npc, tactic).empty());
}

/// The first tactic that applies and can be done, or null.
const Tactic* choose(World& world, Character& npc, const std::vector<Tactic>& tactics) {
    std::vector<std::size_t>& spent = npc.fight.spent_tactics;
    for (std::size_t place = 0; place < tactics.size(); ++place) {
        const Tactic& tactic = tactics[place];
        if (std::ranges::count(spent, place) == 0 &&
            combat::roll_to_apply(world, npc, tactic.when) && !is_barred(world, npc, tactic) &&
            would_matter(world, npc, tactic)) {
            if (tactic.once) {
                spent.push_back(place);
            }
            return &tactic;
        }
    }
    return nullptr;
}

void change_target(World& world, Character& npc, TargetChoice choice) {
    const std::vector<const Character*> foes = candidates(world, npc, choice);
    if (foes.empty()) {
        return;
    }
    const Character& foe = *foes[world.dice().pick(rules::Roll::Choice, foes.size())];
    if (std::exchange(npc.fight.target, foe.handle) != foe.handle) {
        world.show(npc, "ai.turns_on"_msg, foe.handle);
    }
}

void speak(World& world, const Character& npc, const Tactic& tactic) {
    world.send({.line = &tactic.message,
                .to = world::Audience::Room,
                .actor = npc.handle,
                .target = npc.fight.target});
    if (!tactic.say.empty()) {
        combat::say_aloud(world, npc, tactic.say, true);
    }
}

void set_guard(World& world, Character& npc, GuardChoice choice) {
    const std::optional<rules::Zone> zone = zone_for(world, npc, choice);
    if (zone != npc.stance.guard) {
        combat::guard(world, npc, zone);
    }
}

void carry_out(World& world, Character& npc, const Tactic& tactic) {
    if (tactic.target) {
        change_target(world, npc, *tactic.target);
    }
    speak(world, npc, tactic);
    combat::run_tactic(world, npc, tactic.actions);
    if (tactic.step && *tactic.step != npc.stance.spot) {
        combat::step(world, npc, *tactic.step, world.now);
    }
    if (tactic.aim && direction_for(world, npc, *tactic.aim) != npc.stance.aim) {
        combat::aim(world, npc, direction_for(world, npc, *tactic.aim));
    }
    set_guard(world, npc, tactic.guard.value_or(GuardChoice::Off));
    if (tactic.charge) {
        combat::charge(world, npc, direction_for(world, npc, *tactic.charge));
    }
    if (tactic.call_for_help) {
        call_for_help(world, npc, tactic);
    }
    if (const content::Ability* ability = world.content().abilities.find(tactic.use)) {
        combat::order_ability(world, npc, *ability, combat::mark_for(world, npc, *ability));
    }
    if (tactic.flee) {
        combat::order_flight(world, npc);
    }
}

} // namespace

void take_turn(World& world, Character& npc) {
    const std::vector<Tactic>& tactics = world::tactics_of(world, npc);
    if (tactics.empty() || npc.fight.wind_up || npc.stance.charge ||
        !combat::target_of(world, npc)) {
        return;
    }
    if (const Tactic* tactic = choose(world, npc, tactics)) {
        carry_out(world, npc, *tactic);
    } else {
        set_guard(world, npc, GuardChoice::Off);
    }
}

} // namespace ninefold::ai

#include "ninefold/combat/conditions.hpp"

#include "ninefold/combat/signs.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/doors.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/gear.hpp"
#include "ninefold/world/variables.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>

namespace ninefold::combat {
namespace {

using content::Particulars;
using content::QuestState;
using content::Sign;
using content::When;
using world::Character;
using world::World;

/// Keeps the key of the first test that fails.
struct Tests {
    std::string_view failed;

    void operator()(std::string_view key, bool holds) {
        if (!holds && failed.empty()) {
            failed = key;
        }
    }
};

template <class Kind>
bool all_within(const content::Counts<Kind>& counts, const auto& count) {
    return std::ranges::all_of(counts,
                               [&](const auto& row) { return row.second.holds(count(row.first)); });
}

/// From 1; 0 unless the quest is under way.
int step_in(const Character& one, Id<content::Quest> quest) {
    if (!one.player) {
        return 0;
    }
    const auto found = std::ranges::find(one.player->quests, quest, &world::QuestProgress::quest);
    return found == one.player->quests.end() ? 0 : found->step + 1;
}

QuestState state_of(const Character& one, Id<content::Quest> quest) {
    // A bounty can be under way again after it has been finished.
    if (step_in(one, quest) > 0) {
        return QuestState::Active;
    }
    return one.player && std::ranges::count(one.player->finished_quests, quest) > 0
               ? QuestState::Finished
               : QuestState::Unstarted;
}

void test_vitals(const World& world, const Character& one, const Particulars& asked, Tests& test) {
    const world::Vitals vitals = world::current_vitals(world, one);
    const auto share = [](double part, double whole) { return whole > 0 ? 100 * part / whole : 0; };
    const double health = share(vitals.health, one.sheet.max_health);
    const double sp = share(vitals.sp, one.sheet.max_sp);
    const double ep = share(vitals.ep, one.sheet.max_ep);
    test("health_below", !asked.health_below || health < *asked.health_below);
    test("health_above", !asked.health_above || health > *asked.health_above);
    test("sp_below", !asked.sp_below || sp < *asked.sp_below);
    test("sp_above", !asked.sp_above || sp > *asked.sp_above);
    test("ep_below", !asked.ep_below || ep < *asked.ep_below);
    test("ep_above", !asked.ep_above || ep > *asked.ep_above);
    test("resources", all_within(asked.resources, [&](Id<content::Resource> resource) {
             return static_cast<std::int64_t>(world::resource_of(world, one, resource));
         }));
}

void test_condition(const World& world, const Character& one, const Particulars& asked,
                    Tests& test) {
    const auto stacks = [&](Id<content::Effect> effect) { return world::stacks_of(one, effect); };
    test("has", std::ranges::all_of(asked.has, stacks));
    test("lacks", std::ranges::none_of(asked.lacks, stacks));
    test("stacks", all_within(asked.stacks, stacks));
    if (test.failed.empty() && !(asked.is.empty() && asked.is_not.empty())) {
        for (const Sign sign : values_of<Sign>) {
            test("is", !asked.is.has(sign) || shows(world, one, sign));
            test("is_not", !asked.is_not.has(sign) || !shows(world, one, sign));
        }
    }
}

void test_standing(const Character& one, const Particulars& asked, Tests& test) {
    using ItemId = Id<content::ItemKind>;
    const world::Player* player = one.player.get();
    test("level", asked.level.holds(one.level));
    test("grade", asked.grade.holds(one.npc.grade));
    test("coins", asked.coins.holds(one.coins));
    test("class", asked.classes.empty() ||
                      (player && std::ranges::count(asked.classes, player->character_class) > 0));
    test("race",
         asked.races.empty() || (player && std::ranges::count(asked.races, player->race) > 0));
    test("carries", std::ranges::all_of(asked.carries, [&](ItemId kind) {
             return world::count_held(one, kind) >= std::ranges::count(asked.carries, kind);
         }));
    test("wears", std::ranges::all_of(asked.wears, [&](ItemId kind) {
             return std::ranges::any_of(one.equipment.values, [&](const auto& worn) {
                 return worn && worn->kind == kind;
             });
         }));
    test("quests", std::ranges::all_of(asked.quests, [&](const auto& row) {
             return state_of(one, row.first) == row.second;
         }));
    test("quest_steps", all_within(asked.quest_steps,
                                   [&](Id<content::Quest> quest) { return step_in(one, quest); }));
}

std::string_view unmet_by(const World& world, const Character* one, const Particulars& asked) {
    Tests test;
    if (asked.is_asked && one) {
        test_vitals(world, *one, asked, test);
        test_condition(world, *one, asked, test);
        test_standing(*one, asked, test);
    }
    return asked.needs_someone && !one ? "target" : test.failed;
}

void test_fight(const World& world, const Character* fighter, const When& when, Tests& test) {
    const int round = 1 + (fighter ? fighter->fight.rounds : 0);
    test("from_round", round >= when.from_round);
    test("until_round", round <= when.until_round.value_or(round));
    test("every", (round - when.from_round) % when.every == 0);
    test("ally_health_below",
         !when.ally_health_below || (fighter && world::health_percent(most_hurt_ally(
                                                    world, *fighter)) < *when.ally_health_below));
    if (when.foes_at_least > 0 || when.foes_at_most) {
        const auto foes =
            static_cast<int>(fighter ? world::enemies_present(world, *fighter).size() : 0);
        test("foes_at_least", foes >= when.foes_at_least);
        test("foes_at_most", foes <= when.foes_at_most.value_or(foes));
    }
}

void test_room(const World& world, Id<content::RoomPlan> id, const When& when, Tests& test) {
    const world::Room& room = world.room(id);
    test("players_here", when.players_here.holds(std::ssize(room.players)));
    test("npcs_here", all_within(when.npcs_here, [&](Id<content::NpcKind> kind) {
             return std::ranges::count_if(room.occupants, [&](world::CharacterHandle handle) {
                 return world.characters[handle].npc.kind == kind &&
                        !world.characters[handle].is_fallen();
             });
         }));
    test("items_here", all_within(when.items_here, [&](Id<content::ItemKind> kind) {
             int count = 0;
             for (const world::Item& item : room.items) {
                 count += world::count_within(item, kind);
             }
             return count;
         }));
    test("doors", std::ranges::all_of(when.doors, [&](const auto& row) {
             const content::RoomPlan& plan = world.content().rooms[id];
             return world::latch_of(world, plan, plan.exits[row.first]) == row.second;
         }));
    test("hour", !when.hour || when.hour->holds(world::hour_of_day(world)));
    test("night", !when.night || *when.night == world::is_night(world));
}

} // namespace

Unmet first_unmet(const World& world, const When& when, const world::Roles& roles,
                  rules::Dice* dice) {
    const Character* target = world.characters.find(roles.target);
    const Character* self = roles.actor ? world.characters.find(roles.actor) : target;
    Tests test;
    test_fight(world, self, when, test);
    if (!test.failed.empty()) {
        return {test.failed};
    }
    if (const std::string_view key = unmet_by(world, self, when.self); !key.empty()) {
        return {self ? key : "actor"};
    }
    if (const std::string_view key = unmet_by(world, target, when.target); !key.empty()) {
        return {key, target != nullptr};
    }
    for (const auto& [variable, bounds] : when.variables) {
        if (!bounds.holds(world::value_of(world, variable, roles))) {
            return {.key = "variables", .variable = variable};
        }
    }
    test_room(world, roles.room, when, test);
    const auto holds = [&](const When& inner) { return !first_unmet(world, inner, roles, dice); };
    test("not", !when.unless || !holds(*when.unless));
    test("any", when.any.empty() || std::ranges::any_of(when.any, holds));
    test("chance", !test.failed.empty() || !dice || dice->chance(rules::Roll::Tactic, when.chance));
    return {test.failed};
}

bool holds_for(const World& world, const content::Condition& when, const Character& one,
               Id<content::RoomPlan> room, world::CharacterHandle bearer) {
    const world::Self self =
        bearer ? world::Self{.character = bearer} : world::Self{.place = room.symbol};
    return !when ||
           !first_unmet(world, *when, {.room = room, .target = one.handle, .self = self}, nullptr);
}

bool asks_about_target(const World& world, const When& when, const world::Roles& roles) {
    const auto asks = [&](const When& inner) { return asks_about_target(world, inner, roles); };
    return when.target.is_asked || (when.self.is_asked && !roles.actor) ||
           std::ranges::any_of(
               when.variables,
               [&](const auto& row) { return world::is_targets(world, row.first, roles); }) ||
           (when.unless && asks(*when.unless)) || std::ranges::any_of(when.any, asks);
}

bool roll_to_apply(World& world, const Character& fighter, const When& when) {
    return !first_unmet(world, when, roles_of(fighter, target_of(world, fighter)), &world.dice());
}

world::Refusal requirement_refusal(const World& world, const content::Requirement& requirement,
                                   std::string_view name, const world::Roles& roles) {
    if (!requirement.when || !first_unmet(world, *requirement.when, roles, nullptr)) {
        return std::nullopt;
    }
    return world::Message{.key = "trigger.unmet"_msg,
                          .line = requirement.unmet.empty() ? nullptr : &requirement.unmet,
                          .actor = roles.actor,
                          .target = roles.target,
                          .values = {.name = name}};
}

} // namespace ninefold::combat

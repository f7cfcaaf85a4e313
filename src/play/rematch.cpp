#include "ninefold/play/rematch.hpp"

#include "ninefold/combat/attack.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/growth.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/vitals.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::play {
namespace {

using content::NpcFlag;
using world::Character;
using world::World;

/// That of the highest of the caller's party here, and never under the NPC's own.
int rematch_level(const World& world, const Character& caller, const Character& npc) {
    int level = std::max(caller.level, npc.level);
    for (const world::CharacterHandle handle : world.room_of(caller).players) {
        if (const Character& other = world.characters[handle];
            caller.party && other.party == caller.party) {
            level = std::max(level, other.level);
        }
    }
    return level;
}

/// Gives its place, from 1. It is 0 if these players already had a better one, or it is too slow.
int enter_in_ranking(world::Ranking& ranking, const world::Placing& won, int places) {
    const auto beats = [](const world::Placing& one, const world::Placing& other) {
        return std::pair{one.grade, -one.rounds} > std::pair{other.grade, -other.rounds};
    };
    if (const auto old = std::ranges::find(ranking, won.names, &world::Placing::names);
        old != ranking.end()) {
        if (!beats(won, *old)) {
            return 0;
        }
        ranking.erase(old);
    }
    const auto entered = ranking.insert(std::ranges::upper_bound(ranking, won, beats), won);
    const auto place = static_cast<int>(entered - ranking.begin()) + 1;
    ranking.resize(std::min(ranking.size(), static_cast<std::size_t>(places)));
    return place <= places ? place : 0;
}

void raise_best_grade(Character& player, Id<content::NpcKind> npc, int grade) {
    if (grade > best_grade(player, npc)) {
        std::erase_if(player.player->best_grades,
                      [&](const world::BestGrade& old) { return old.npc == npc; });
        player.player->best_grades.push_back({npc, grade});
    }
}

bool resets(const Character& npc) {
    return !npc.npc.owner &&
           (npc.npc.grade > 0 || npc.is(NpcFlag::Resets) || npc.is(NpcFlag::Rematch));
}

struct Reset {
    static constexpr std::string_view name = "NPC's reset";

    void run(World& world, const world::Present& present) const {
        Character& npc = *present.actor;
        if (npc.fight.engaged || npc.is_fallen()) {
            return;
        }
        npc.npc.challengers.clear();
        if (!resets(npc)) {
            world::regrow(world, npc);
            return;
        }
        while (!npc.retinue.empty()) {
            remove_character(world, world.characters[npc.retinue.back()], world::Travel::Expiry);
        }
        if (std::exchange(npc.npc.grade, 0) > 0) {
            npc.level = world.kind_of(npc)->level;
        }
        npc.variables.clear();
        npc.ability_cooldowns.clear();
        npc.proc_cooldowns.clear();
        world::clear_effects(world, npc);
        world::regrow(world, npc);
        world::refill(world, npc);
    }
};

} // namespace

int best_grade(const Character& player, Id<content::NpcKind> npc) {
    const std::vector<world::BestGrade>& grades = player.player->best_grades;
    const auto found = std::ranges::find(grades, npc, &world::BestGrade::npc);
    return found == grades.end() ? 0 : found->grade;
}

void call_rematch(World& world, Character& caller, Character& npc,
                  std::optional<std::int64_t> grade) {
    const rules::RematchRules& rules = world.figures().rematches;
    const int highest = std::min(best_grade(caller, npc.npc.kind) + 1, rules.grades);
    const int level = rematch_level(world, caller, npc);
    const std::int64_t price = std::llround(rules.price.at(level));
    const auto tell = [&](MessageKey key) {
        world.send({.key = key,
                    .actor = caller.handle,
                    .target = npc.handle,
                    .values = {.amount = price, .total = highest, .other = level}});
    };
    if (npc.fight.engaged || caller.fight.engaged) {
        tell("rematch.in_fight"_msg);
    } else if (!grade) {
        tell("rematch.terms"_msg);
    } else if (*grade > highest) {
        tell(highest == rules.grades ? "rematch.no_such_grade"_msg : "rematch.not_earned"_msg);
    } else if (caller.coins < price) {
        tell("rematch.too_dear"_msg);
    } else if (!world.refused(combat::attack_refusal(world, caller, npc))) {
        caller.coins -= price;
        if (price > 0) {
            tell("trigger.charged_coins"_msg);
        }
        npc.npc.grade = static_cast<int>(*grade);
        npc.level = level;
        world::regrow(world, npc);
        world::refill(world, npc);
        world.emit(npc, world::RematchBegan{caller.handle, npc.handle, npc.npc.grade});
        combat::attack(world, caller, npc);
    }
}

void record_rematch(World& world, const Character& npc) {
    // The round that felled it has not been counted.
    world::Placing won{npc.npc.grade, npc.fight.rounds + 1, npc.level, npc.npc.challengers};
    if (won.names.empty()) {
        return;
    }
    std::ranges::sort(won.names);
    const int place =
        enter_in_ranking(world.rankings[npc.npc.kind], won, world.figures().rematches.places);
    world.changes.note_ranking(npc.npc.kind);
    for (const std::string& name : won.names) {
        if (Character* player = world.edit(world::player_named(world, name))) {
            raise_best_grade(*player, npc.npc.kind, won.grade);
            world.emit(*player, world::RematchWon{player->handle, npc.npc.kind, won.grade,
                                                  won.rounds, place});
        }
    }
}

void reset_after_fights(world::Reactors& reactors) {
    reactors.add([](const world::Answering& on, const world::FightLeft& left) {
        const Character& fighter = on.world.characters[left.fighter];
        if (!fighter.npc.challengers.empty() || resets(fighter)) {
            on.agenda.soon({.actor = left.fighter}, Reset{});
        }
    });
}

} // namespace ninefold::play

#include "ninefold/play/death.hpp"

#include "kill_shares.hpp"

#include "ninefold/combat/manoeuvres.hpp"
#include "ninefold/play/entry.hpp"
#include "ninefold/play/items.hpp"
#include "ninefold/play/movement.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/progress.hpp"
#include "ninefold/play/rematch.hpp"
#include "ninefold/rules/progress.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/engagement.hpp"
#include "ninefold/world/events/progress.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"

#include <algorithm>
#include <cmath>

namespace ninefold::play {

using world::Character;
using world::CharacterHandle;
using world::Corpse;
using world::World;

namespace {

double reward_for(const World& world, const Character& victim) {
    const int grade = victim.npc.grade;
    return world.content().tiers[world.kind_of(victim)->tier].reward *
           (grade > 0 ? world.figures().rematches.reward.at(grade) : 1);
}

void roll_loot(World& world, Character& victim, Corpse& corpse) {
    corpse.rewarded = true;
    corpse.coins =
        std::llround(world.figures().npcs.coins.at(victim.level) * reward_for(world, victim));
    for (Boxed<world::Item>& worn : victim.equipment.values) {
        if (worn) {
            corpse.items.push_back(*std::exchange(worn, std::nullopt));
        }
    }
    for (const content::Drop& drop : world.kind_of(victim)->loot) {
        if (world.dice().chance(rules::Roll::Loot, drop.chance)) {
            corpse.items.push_back(world.make_item(drop.item));
        }
    }
}

void credit_kill(World& world, const Character& victim, const Side& side) {
    rules::Kill kill{victim.level, reward_for(world, victim), side.damage_share};
    for (const Character* member : side.members) {
        kill.levels.push_back(member->level);
    }
    for (Character* member : world.edit(side.members)) {
        world.emit(*member, world::KillCredited{member->handle, victim.npc.kind, victim.npc.grade});
        gain_experience(world, *member,
                        rules::experience_share(world.figures(), kill, member->level));
    }
}

/// Only the side that did most loots by itself, so the last blow takes nothing from a stranger.
void offer_loot(World& world, const Character& victim, const Side& side, Corpse& corpse) {
    for (Character* member : world.edit(side.members)) {
        if (member->player->preferences.autoloot && member->room == victim.room &&
            !member->is_fallen()) {
            loot_all(world, *member, corpse);
            return;
        }
    }
}

void remove_slain_npc(World& world, Character& victim) {
    if (victim.npc.grade > 0) {
        record_rematch(world, victim);
    }
    const bool walks_off =
        victim.is(content::NpcFlag::Sparring) && victim.is(content::NpcFlag::NoReward);
    if (!victim.npc.owner && !walks_off) {
        Corpse corpse{.uid = world.next_uid++,
                      .of = victim.name,
                      .decays = world.now + world.figures().timing.corpse};
        if (victim.is(content::NpcFlag::Scavenges)) {
            corpse.items = std::exchange(victim.inventory, {});
        }
        if (victim.level > 0 && !victim.is(content::NpcFlag::NoReward)) {
            roll_loot(world, victim, corpse);
            const std::vector<Side> sides = sides_against(world, victim);
            for (const Side& side : sides) {
                credit_kill(world, victim, side);
            }
            if (!sides.empty()) {
                offer_loot(world, victim, sides.front(), corpse);
            }
        }
        lay_corpse(world, world.room_of(victim), std::move(corpse));
    }
    remove_character(world, victim);
}

/// Ends the victim's part in the fight, and its retinue's, and gives it back some of its vitals.
void revive(World& world, Character& victim) {
    drop_order(world, victim);
    disengage(world, victim);
    forget_enemies(world, victim);
    for (const CharacterHandle handle : victim.retinue) {
        if (Character& retainer = world.characters[handle]; !retainer.is_fallen()) {
            disengage(world, retainer);
            forget_enemies(world, retainer);
        }
    }
    clear_effects(world, victim);
    combat::leave_stance(world, victim);
    victim.posture = world::Posture::Standing;
    victim.fight.felled_by = {};
    victim.fight.felled_in_sparring = false;

    const double share = world.figures().death.wakes_with;
    world::Vitals& vitals = victim.vitals;
    vitals.health = std::max(1.0, rules::percent_of(victim.sheet.max_health, share));
    vitals.sp = rules::percent_of(victim.sheet.max_sp, share);
    vitals.ep = rules::percent_of(victim.sheet.max_ep, share);
    vitals.adrenaline = 0;
    victim.resources.clear();
    vitals.settled = world.now;
}

void leave_coins(World& world, Character& player, const content::RoomPlan& where) {
    const rules::DeathRules& rules = world.figures().death;
    Corpse corpse{.uid = world.next_uid++,
                  .of = player.name,
                  .of_player = true,
                  .owned_until = world.now + rules.corpse_owned,
                  .decays = world.now + rules.corpse,
                  .coins = std::exchange(player.coins, 0)};
    world.send(
        {.key = "death.coins"_msg,
         .actor = player.handle,
         .values = {.name = where.name,
                    .amount = corpse.coins,
                    .total = std::chrono::ceil<std::chrono::minutes>(rules.corpse_owned).count()}});

    lay_corpse(world, world.room(where.id), std::move(corpse));
}

void pay_price_of_death(World& world, Character& player, const content::RoomPlan& where) {
    const rules::WorldRules& figures = world.figures();
    const std::int64_t lost =
        rules::experience_lost(figures, player.level, player.player->experience);
    player.player->experience -= lost;
    bool damaged = false;
    for (Boxed<world::Item>& worn : player.equipment.values) {
        if (worn) {
            damaged = damaged || (worn->condition > 0 && figures.death.condition_lost > 0);
            worn->condition = std::max(0.0, worn->condition - figures.death.condition_lost);
        }
    }
    if (lost > 0) {
        world.send({.key = damaged ? "death.price"_msg : "death.price_experience"_msg,
                    .actor = player.handle,
                    .values = {.amount = lost}});
    } else if (damaged) {
        world.tell(player, "death.price_gear"_msg);
    }
    if (player.coins > 0) {
        leave_coins(world, player, where);
    }
    apply_effect(world, player, world.content().game.effects.revived,
                 {player.handle, power_of(player)});
}

void wake_at_sanctuary(World& world, Character& player) {
    const content::RoomPlan& where = world.plan_of(player);
    revive(world, player);
    player.mount = {};
    world.tell(player, "death.wakes"_msg);
    transport(world, player, sanctuary_of(world, player), {world::Travel::Death});
    const int free_up_to = world.figures().death.free_up_to_level;
    if (player.level <= free_up_to) {
        world.send(
            {.key = "death.free"_msg, .actor = player.handle, .values = {.amount = free_up_to}});
    } else {
        pay_price_of_death(world, player, where);
    }
}

} // namespace

void die(World& world, Character& victim, bool yielded) {
    if (yielded) {
        revive(world, victim);
        world.show(victim, "death.gets_up"_msg);
    } else if (victim.player) {
        wake_at_sanctuary(world, victim);
    } else {
        remove_slain_npc(world, victim);
    }
}

} // namespace ninefold::play

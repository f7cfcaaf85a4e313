#include "recruits.hpp"

#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/clock.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/events/groups.hpp"
#include "ninefold/world/growth.hpp"
#include "ninefold/world/placement.hpp"

namespace ninefold::combat {

world::Refusal summon_refusal(const World& world, const Character& summoner) {
    // An ally's allies would have no player to answer to.
    if (summoner.npc.owner || !world::has_room_for(world, summoner, content::Bond::Minion)) {
        return world::Message{.key = "summon.too_many"_msg, .actor = summoner.handle};
    }
    return std::nullopt;
}

void summon(World& world, Character& summoner, const content::Summon& call) {
    if (summon_refusal(world, summoner)) {
        return;
    }
    Character& minion = world::spawn_npc(world, call.npc, summoner.room, summoner.level);
    world::bind(world, summoner, minion, content::Bond::Minion);
    world::regrow(world, minion);
    world::remove_later(world, minion, world.now + call.duration);
    world.emit(minion, world::Summoned{summoner.handle, minion.handle});
}

world::Refusal tame_refusal(const World& world, const Character& tamer, const Character& beast) {
    const auto refusal = [&](MessageKey key) {
        return world::Message{.key = key, .actor = tamer.handle, .target = beast.handle};
    };
    if (!tamer.is_player() || beast.npc.owner || beast.is_fallen() ||
        !beast.is(content::NpcFlag::Tameable)) {
        return refusal("tame.untameable"_msg);
    }
    if (!world::has_room_for(world, tamer, content::Bond::Pet)) {
        return refusal("tame.too_many"_msg);
    }
    if (world.figures().allies.tame_chance.at(beast.level - tamer.level) <= 0) {
        return refusal("tame.too_strong"_msg);
    }
    return std::nullopt;
}

void tame(World& world, Character& tamer, Character& beast) {
    if (world.refused(tame_refusal(world, tamer, beast))) {
        return;
    }
    const double chance = world.figures().allies.tame_chance.at(beast.level - tamer.level);
    if (!world.dice().chance(rules::Roll::Action, chance)) {
        world.show(tamer, "tame.fails"_msg, beast.handle);
        return;
    }
    world::forget_enemies(world, beast);
    world::drop_order(world, beast);
    world::clear_effects(world, beast);
    beast.fight.wind_up.reset();
    world::bind(world, tamer, beast, content::Bond::Pet);
    world.emit(tamer, world::Tamed{tamer.handle, beast.handle});
}

} // namespace ninefold::combat

#include "ninefold/accounts/restore.hpp"

#include "ninefold/play/entry.hpp"
#include "ninefold/play/population.hpp"
#include "ninefold/play/reconcile.hpp"
#include "ninefold/play/time_limits.hpp"
#include "ninefold/world/allegiance.hpp"
#include "ninefold/world/effects.hpp"
#include "ninefold/world/placement.hpp"
#include "ninefold/world/sheet.hpp"
#include "ninefold/world/vitals.hpp"

namespace ninefold::accounts {
namespace {

using world::Character;
using world::World;

void restore_follower(World& world, Character& owner, Follower follower,
                      Id<content::RoomPlan> room) {
    Character& npc = world::spawn_npc(world, follower.kind, room, follower.level);
    world::bind(world, owner, npc, follower.bond);
    npc.npc.at_heel = follower.at_heel;
    npc.vitals = follower.vitals;
    npc.effects = std::move(follower.effects);
    npc.ability_cooldowns = std::move(follower.cooldowns);

    npc.vitals.settled = world.now;
    play::limit_waits(world, npc);
    world::refresh_sheet(world, npc);
    world::schedule_effects(world, npc);
    if (follower.leaves != never) {
        world::remove_later(world, npc, follower.leaves);
    }
    if (follower.mounted) {
        owner.mount = npc.handle;
    }
    if (follower.ridden) {
        owner.ridden = npc.handle;
    }
}

} // namespace

Character& restore_player(World& world, const std::string& name, SavedPlayer saved) {
    if (saved.is_new) {
        const world::Player& choices = *saved.character.player;
        Character& newcomer =
            world::make_player(world, name, choices.race, choices.character_class);
        play::outfit_newcomer(world, newcomer);
        return newcomer;
    }
    Character& character = world.characters.add();
    saved.character.handle = character.handle;
    character = std::move(saved.character);
    character.name = name;
    world::enrol(world, character);
    character.room = {};
    character.vitals.settled = world.now;
    play::sort_items(world.content(), character);
    play::limit_waits(world, character);
    world::refresh_sheet(world, character);
    return character;
}

std::vector<Follower> restore_retinue(World& world, Character& owner, std::vector<Follower> retinue,
                                      Id<content::RoomPlan> room) {
    std::vector<Follower> shelved;
    for (Follower& follower : retinue) {
        if (follower.vitals.health <= 0) {
            continue; // It fell in the round before the save.
        }
        if (world.content().npcs.find(follower.kind) &&
            world::has_room_for(world, owner, follower.bond)) {
            restore_follower(world, owner, std::move(follower), room);
        } else {
            follower.mounted = follower.ridden = false;
            shelved.push_back(std::move(follower));
        }
    }
    return shelved;
}

std::vector<Follower> followers_of(const World& world, const Character& player) {
    std::vector<Follower> followers;
    for (const world::CharacterHandle handle : player.retinue) {
        const Character& npc = world.characters[handle];
        followers.push_back({.kind = npc.npc.kind,
                             .bond = npc.npc.bond,
                             .level = npc.level,
                             .vitals = world::current_vitals(world, npc),
                             .effects = npc.effects,
                             .cooldowns = npc.ability_cooldowns,
                             .leaves = npc.npc.leaves,
                             .mounted = player.mount == handle,
                             .ridden = player.ridden == handle,
                             .at_heel = npc.npc.at_heel});
    }
    return followers;
}

} // namespace ninefold::accounts

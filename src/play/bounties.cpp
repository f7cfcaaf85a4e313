#include "ninefold/play/bounties.hpp"

#include "ninefold/play/quests.hpp"
#include "ninefold/play/rematch.hpp"
#include "ninefold/world/events/speech.hpp"

#include <algorithm>

namespace ninefold::play {
namespace {

using content::Quest;
using world::Character;
using world::World;

const Quest* bounty_under_way(const World& world, const Character& player) {
    for (const world::QuestProgress& progress : player.player->quests) {
        if (const Quest* quest = world.content().quests.find(progress.quest);
            quest && quest->repeatable) {
            return quest;
        }
    }
    return nullptr;
}

const Character* giver_here(const World& world, const Character& player, const Quest& quest) {
    for (const world::CharacterHandle handle : world.room_of(player).occupants) {
        const Character& npc = world.characters[handle];
        if (npc.npc.kind == quest.giver && !npc.npc.owner && !npc.fight.engaged) {
            return &npc;
        }
    }
    return nullptr;
}

bool suits(const World& world, const Character& player, const Quest& quest) {
    const auto is_within_reach = [&](const content::QuestStep& step) {
        return step.grade <= best_grade(player, step.kill) + 1;
    };
    return player.level >= offered_from(world, quest) &&
           player.level <= quest.level + world.figures().progress.bounty_span &&
           std::ranges::all_of(quest.steps, is_within_reach);
}

} // namespace

std::vector<const Quest*> bounties_for(const World& world, const Character& player) {
    std::vector<const Quest*> bounties;
    if (!bounty_under_way(world, player)) {
        for (const Quest& quest : world.content().quests) {
            if (quest.repeatable && quest.giver && may_begin(player, quest) &&
                suits(world, player, quest)) {
                bounties.push_back(&quest);
            }
        }
    }
    const std::vector<Id<Quest>>& finished = player.player->finished_quests;
    if (bounties.size() > 1 && !finished.empty()) {
        std::erase_if(bounties, [&](const Quest* quest) { return quest->id == finished.back(); });
    }
    return bounties;
}

std::vector<const Quest*> ask_for_bounties(World& world, Character& player) {
    if (const Quest* held = bounty_under_way(world, player)) {
        const Character* giver = giver_here(world, player, *held);
        if (giver && has_business_with(world, player, *giver)) {
            talk(world, player, *giver);
        } else {
            world.send({.key = "bounty.has_one"_msg,
                        .actor = player.handle,
                        .values = {.name = held->name}});
        }
        return {};
    }
    std::vector<const Quest*> offers = bounties_for(world, player);
    if (offers.empty()) {
        world.tell(player, "bounty.none"_msg);
        return {};
    }
    const std::string& elsewhere = world.content().npcs[offers.front()->giver].name;
    std::erase_if(offers, [&](const Quest* quest) { return !giver_here(world, player, *quest); });
    if (offers.empty()) {
        world.send(
            {.key = "bounty.no_giver"_msg, .actor = player.handle, .values = {.name = elsewhere}});
    }
    return offers;
}

void take_bounty(World& world, Character& player, const Quest& quest) {
    const Character& giver = *giver_here(world, player, quest);
    if (!quest.description.empty()) {
        world.emit(giver, world::Said{giver.handle, world::Channel::Say, quest.description,
                                      player.handle});
    }
    start_quest(world, player, quest);
}

void drop_bounty(World& world, Character& player) {
    const Quest* held = bounty_under_way(world, player);
    if (!held) {
        world.tell(player, "bounty.none_held"_msg);
        return;
    }
    std::erase_if(player.player->quests,
                  [&](const world::QuestProgress& progress) { return progress.quest == held->id; });
    world.send(
        {.key = "bounty.dropped"_msg, .actor = player.handle, .values = {.name = held->name}});
}

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Puts a newcomer on the guided start, or reminds one who is still on it of what is next.
void guide(world::World& world, world::Character& player);
void skip_guided_start(world::World& world, world::Character& player);

/// Moves quests on, hands them in, takes up new ones, or else just hears what the NPC says.
void talk(world::World& world, world::Character& player, const world::Character& npc);

/// Applies what `world::note_stride` has gathered. Call it between rounds.
void advance_quests(world::World& world);

/// Not begun, and with every quest before it finished. The player may still be too low for it.
bool is_open_to(const world::Character& player, const content::Quest& quest);
/// The least level at which a quest is offered.
int offered_from(const world::World& world, const content::Quest& quest);

/// Whether talking to this NPC would begin a quest, move one on or end one.
bool has_business_with(const world::World& world, const world::Character& player,
                       const world::Character& npc);

/// How far along its present step a quest is; for a fetch, how many the player carries.
int count_towards(const world::Character& player, const world::QuestProgress& progress,
                  const content::QuestStep& step);

/// Null once every step is done.
const content::QuestStep* present_step(const content::Quest& quest,
                                       const world::QuestProgress& progress);

} // namespace ninefold::play

#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

/// Puts a newcomer on the guided start, or reminds one who is still on it of what is next.
void guide(world::World& world, world::Character& player);
void skip_guided_start(world::World& world, world::Character& player);

/// Moves quests on, hands them in, takes up new ones, or else just hears what the NPC says.
void talk(world::World& world, world::Character& player, const world::Character& npc);

/// These are for triggers. Each says whether the player was where it could be done.
bool start_quest(world::World& world, world::Character& player, const content::Quest& quest);
bool advance_quest(world::World& world, world::Character& player, const content::Quest& quest);

/// Something that a player has done, which a quest's step may be waiting for. One field is set.
struct QuestCredit {
    static constexpr std::string_view name = "quest's progress";
    Id<content::NpcKind> kill;
    /// With `kill`: the grade of its rematch, if it was one.
    int grade = 0;
    Id<content::RoomPlan> visit;
    std::optional<content::Feat> feat;

    void run(world::World& world, const world::Present& present) const;
};

/// A reactor: it queues a `QuestCredit` for whatever a player with a quest has just done.
void credit_quests(world::Reactors& reactors);

/// Whether the player is not on it, has finished every quest before it, and may still do it.
[[nodiscard]] bool may_begin(const world::Character& player, const content::Quest& quest);

/// Whether `talk` may offer it: it is no bounty, it has not been begun, and every quest before it
/// has been finished. The player's level may still be too low for it.
[[nodiscard]] bool is_open_to(const world::Character& player, const content::Quest& quest);
[[nodiscard]] std::int64_t coins_for(const world::World& world, const content::Quest& quest);

/// The least level at which a quest is offered.
[[nodiscard]] int offered_from(const world::World& world, const content::Quest& quest);

/// Whether talking to this NPC would begin a quest, move one on or end one.
[[nodiscard]] bool has_business_with(const world::World& world, const world::Character& player,
                                     const world::Character& npc);

/// How many of the step's kills or items the player has so far, counting items not yet handed in.
[[nodiscard]] int count_towards(const world::Character& player,
                                const world::QuestProgress& progress,
                                const content::QuestStep& step);

/// The step that the quest has reached, or null once every step is done.
[[nodiscard]] const content::QuestStep* present_step(const content::Quest& quest,
                                                     const world::QuestProgress& progress);

} // namespace ninefold::play

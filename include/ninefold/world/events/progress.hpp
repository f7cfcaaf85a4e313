#pragma once

#include "ninefold/content/quest.hpp"
#include "ninefold/rules/stats.hpp"
#include "ninefold/world/events/items.hpp"

// What a player earns and learns.

namespace ninefold::world {

/// It comes for each player who has a share in a kill.
struct KillCredited {
    CharacterHandle player;
    Id<content::NpcKind> victim;
    /// Of the rematch, if it was one.
    int grade = 0;
};

struct ExperienceGained {
    CharacterHandle player;
    /// 0 for a kill that was too easy.
    std::int64_t amount = 0;
};

struct LevelGained {
    CharacterHandle player;
    int level = 0;
};

struct StatTrained {
    CharacterHandle player;
    rules::Stat stat = rules::Stat::Strength;
    /// What it has come to, without gear and effects.
    std::int64_t value = 0;
};

struct StyleChosen {
    CharacterHandle player;
    Id<content::Style> style;
};

struct TalentChosen {
    CharacterHandle player;
    Id<content::Talent> talent;
};

struct RankGained {
    CharacterHandle player;
    Id<content::Style> style;
    int rank = 0;
};

/// A player asked for the sums behind a blow.
struct ExplainAsked {
    CharacterHandle player;
};

struct QuestBegan {
    CharacterHandle player;
    Id<content::Quest> quest;
    /// Whether it is the guided start, which no one had to offer.
    bool guided = false;
};

struct QuestStepBegan {
    CharacterHandle player;
    Id<content::Quest> quest;
    const content::QuestStep* step = nullptr;
};

/// A step that wants several kills or items has had more, and is not done yet.
struct QuestCounted {
    CharacterHandle player;
    Id<content::Quest> quest;
    int count = 0;
    int wanted = 0;
};

struct QuestStepDone {
    CharacterHandle player;
    Id<content::Quest> quest;
    const content::QuestStep* step = nullptr;
};

struct QuestEnded {
    CharacterHandle player;
    Id<content::Quest> quest;
    bool skipped = false;
};

} // namespace ninefold::world

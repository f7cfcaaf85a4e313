#pragma once

#include "ninefold/content/entry.hpp"
#include "ninefold/core/enum.hpp"

#include <optional>
#include <vector>

namespace ninefold::content {

/// Something that a guided start has a player do for itself. Only `advance_quest` does the last.
enum class Feat { Wear, Swing, Ability, Loot, Style, Rest, Dodge, Explain, Trigger };
constexpr auto enum_names(Feat /*tag*/) {
    return spelled("wear", "swing", "ability", "loot", "style", "rest", "dodge", "explain",
                   "trigger");
}

/// It has exactly one of `kill`, `fetch`, `visit`, `talk` and `feat`.
struct QuestStep {
    Id<NpcKind> kill;
    /// Brought to the quest's giver, who keeps them.
    Id<ItemKind> fetch;
    Id<RoomPlan> visit;
    /// For a visit: who must be brought along.
    Id<NpcKind> escort;
    Id<NpcKind> talk;
    /// JSON: `do`.
    std::optional<Feat> feat;
    int count = 1;
    /// For a kill: the least grade of rematch that counts.
    int grade = 0;
    /// What to do and where, shown as the step begins and in `quests`.
    std::string hint;
    /// Optional: shown as the step ends.
    std::string done;
    /// Handed over as the step begins.
    std::vector<Id<ItemKind>> gives;
};

/// Section "quests". Its description is what its giver says in offering it.
struct Quest : Entry<Quest> {
    /// Empty only for the guided start, which begins and ends by itself.
    Id<NpcKind> giver;
    int level = 1;
    /// The quests that must be finished first.
    std::vector<Id<Quest>> after;
    /// Taken in order. Not empty.
    std::vector<QuestStep> steps;
    /// What its giver says at the end.
    std::string thanks;
    /// It pays the experience and coins of this many normal NPCs of its level.
    double worth = 0;
    /// It is a bounty: `bounty` begins it, as often as the player likes.
    bool repeatable = false;
    std::vector<Id<ItemKind>> rewards;
};

} // namespace ninefold::content

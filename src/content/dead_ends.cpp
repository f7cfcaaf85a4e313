// Warnings about quests that no player could begin or finish.

#include "sections.hpp"

#include <fmt/format.h>

namespace ninefold::content {
namespace {

/// A kill counts for a quest only when it is one that pays experience.
std::string_view why_kills_never_count(const NpcKind& npc) {
    if (npc.flags.has_any({NpcFlag::Protected, NpcFlag::Indestructible})) {
        return "can't be killed";
    }
    return npc.level == 0 || npc.flags.has(NpcFlag::NoReward) ? "gives no credit for a kill" : "";
}

void warn_of_impossible_steps(const Quest& quest, Sections& sections, Workspace& work) {
    const auto warn = [&](std::string_view noun, std::uint32_t symbol, std::string_view why) {
        work.report.warning(sections.quests.place_of(quest, {"steps"}),
                            fmt::format("this quest could never be finished: {} {} {}", noun,
                                        quote(work.symbols.name(symbol)), why));
    };
    for (const QuestStep& step : quest.steps) {
        if (const NpcKind* npc = sections.npcs.find(step.kill);
            npc && !why_kills_never_count(*npc).empty()) {
            warn("NPC", npc->id.symbol, why_kills_never_count(*npc));
        }
        if (const NpcKind* npc = sections.npcs.find(step.kill);
            npc &&
            step.grade >
                (npc->flags.has(NpcFlag::Rematch) ? sections.game.figures.rematches.grades : 0)) {
            warn("NPC", npc->id.symbol, "has no rematch of that grade");
        }
        if (const ItemKind* item = sections.items.find(step.fetch); item && item->fixed) {
            warn("item", item->id.symbol, "is fixed, so no one can pick it up");
        }
    }
}

void warn_of_impossible_starts(const Quest& quest, const std::set<Id<Quest>>& started,
                               Sections& sections, Workspace& work) {
    for (const Id<Quest> id : quest.after) {
        if (!sections.quests.find(id)->giver && !started.contains(id)) {
            work.report.warning(
                sections.quests.place_of(quest, {"after"}),
                fmt::format(R"(this quest could never begin: quest {} has no "giver")",
                            quote(work.symbols.name(id.symbol))));
        }
    }
}

} // namespace

void warn_of_dead_ends(Sections& sections, Workspace& work) {
    std::set started{sections.game.first_quest};
    std::set<Id<Quest>> advanced;
    for_each_action<StartQuest>(work,
                                [&](const StartQuest& start) { started.insert(start.quest); });
    for_each_action<AdvanceQuest>(work,
                                  [&](const AdvanceQuest& step) { advanced.insert(step.quest); });
    for (const Quest& quest : sections.quests.entries) {
        if (!advanced.contains(quest.id) &&
            std::ranges::count(quest.steps, Feat::Trigger, &QuestStep::feat) > 0) {
            work.report.warning(
                sections.quests.place_of(quest, {"steps"}),
                R"(this quest could never be finished: no "advance_quest" names it)");
        }
        warn_of_impossible_starts(quest, started, sections, work);
        warn_of_impossible_steps(quest, sections, work);
    }
}

} // namespace ninefold::content

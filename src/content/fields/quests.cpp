#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, QuestStep& step) {
    f.type("quest step",
           "One thing to do: exactly one of `kill`, `fetch`, `visit`, `talk` and `do`.");
    f.optional("kill", step.kill, "Kill these. Everyone who shares in a kill counts it.");
    f.optional("fetch", step.fetch, "Bring these to the quest's giver, who keeps them.");
    f.optional("visit", step.visit, "Go to this room.");
    f.optional("escort", step.escort,
               "For `visit`: bring this NPC, which follows a player who talks to it.");
    f.check(!step.escort || step.visit, "escort",
            R"("escort" needs a "visit", the room to bring it to)");
    f.optional("talk", step.talk, "Talk to this NPC.");
    f.optional("do", step.feat,
               "Do this, as a guided start asks. Only `advance_quest` passes a `trigger` step.");
    f.optional("count", step.count, "How many to kill or fetch, or how often to do it.", {1, 1000});
    f.optional("grade", step.grade, "For `kill`: only a rematch of at least this grade counts.",
               {0, 1000});
    f.required("hint", Prose{step.hint}, "What to do and where.");
    f.optional("done", Prose{step.done}, "Shown as the step ends.");
    f.optional("gives", step.gives, "Items that the player is handed as the step begins.");
    f.check(step.grade == 0 || f.given("kill"), "grade", R"("grade" is for a "kill" step)");
    const auto goals = std::ranges::count_if(spelled("kill", "fetch", "visit", "talk", "do"),
                                             [&](std::string_view key) { return f.given(key); });
    f.check(goals == 1, "hint",
            R"(a step needs exactly one of "kill", "fetch", "visit", "talk" and "do")");
}

void describe(Fields& f, Quest& quest) {
    entry_fields(f, quest, "A task that an NPC offers. Its description is the offer, as spoken.",
                 "Its title.");
    f.optional("giver", quest.giver,
               "Who offers it to a player who talks to them, and pays when the player comes back. "
               "The game's `first_quest` needs none.");
    f.optional("level", quest.level, "The level that it is meant for.", player_level);
    f.optional("after", quest.after, "The quests that must be finished first.");
    f.required("steps", quest.steps, "What to do, in order.");
    f.optional("thanks", Prose{quest.thanks}, "What its giver says at the end.");
    f.optional("worth", quest.worth,
               "It pays the experience and coins of this many normal NPCs of its level.",
               multiplier);
    f.optional("rewards", quest.rewards, "The items that it pays.");
    f.optional("repeatable", quest.repeatable,
               "Makes it a bounty, which its giver hands out to `bounty`, again and again.");
    f.check(!quest.steps.empty(), "steps", "a quest needs at least one step");
    const auto gives = [](const QuestStep& step) { return !step.gives.empty(); };
    f.check(!quest.repeatable || std::ranges::none_of(quest.steps, gives), "repeatable",
            R"(a bounty's steps can't have "gives", since it can be dropped and taken again)");
    const bool fetches =
        std::ranges::any_of(quest.steps, [](const QuestStep& step) { return bool(step.fetch); });
    f.check(!fetches || quest.giver, "steps", R"(a quest that fetches needs a "giver")");
}

} // namespace ninefold::content

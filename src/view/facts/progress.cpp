#include "ninefold/world/events/progress.hpp"

#include "../facts.hpp"

// Experience, training and quests.

namespace ninefold::view {

Wording word_progress(const world::World& world, const world::Event& event) {
    const content::Catalogue& content = world.content();
    const auto quest_line = [&](MessageKey key, const auto& fact, std::string_view words = {}) {
        return to_actor(key, fact.player, {},
                        {.name = content.quests[fact.quest].name, .text = words});
    };
    return event.match<Wording>(
        [](const world::ExperienceGained& gain) {
            return to_actor(gain.amount > 0 ? "progress.experience"_msg : "progress.too_easy"_msg,
                            gain.player, {}, {.amount = gain.amount});
        },
        [](const world::LevelGained& gain) {
            return to_room("progress.level"_msg, gain.player, {}, {.amount = gain.level});
        },
        [&](const world::StatTrained& gain) {
            return to_actor("progress.trained"_msg, gain.player, {},
                            {.name = content.words[gain.stat],
                             .amount = world.characters[gain.player].player->stat_points,
                             .total = gain.value});
        },
        [&](const world::StyleChosen& choice) {
            return to_actor("progress.style_chosen"_msg, choice.player, {},
                            {.name = content.styles[choice.style].name});
        },
        [&](const world::TalentChosen& choice) {
            const content::Talent& talent = content.talents[choice.talent];
            return to_actor("talent.chosen"_msg, choice.player, {},
                            {.name = talent.name, .text = talent.description});
        },
        [&](const world::RankGained& gain) {
            return to_actor("style.rank_gained"_msg, gain.player, {},
                            {.name = content.styles[gain.style].name,
                             .amount = gain.rank,
                             .total = world.figures().progress.ranks});
        },
        [&](const world::QuestBegan& start) {
            return start.guided ? quest_line("quest.guided_start"_msg, start,
                                             content.quests[start.quest].description)
                                : quest_line("quest.begins"_msg, start);
        },
        [&](const world::QuestStepBegan& next) {
            return quest_line("quest.next"_msg, next, next.step->hint);
        },
        [&](const world::QuestCounted& kills) {
            return to_actor("quest.count"_msg, kills.player, {},
                            {.name = content.quests[kills.quest].name,
                             .amount = kills.count,
                             .total = kills.wanted});
        },
        [&](const world::QuestStepDone& last) {
            return last.step->done.empty()
                       ? std::nullopt
                       : quest_line("quest.step_done"_msg, last, last.step->done);
        },
        [&](const world::QuestEnded& end) {
            return quest_line(end.skipped ? "quest.skipped"_msg : "quest.finished"_msg, end);
        });
}

} // namespace ninefold::view

#include "ninefold/view/quest_log.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/play/bounties.hpp"
#include "ninefold/play/quest_items.hpp"
#include "ninefold/play/quests.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

using content::Quest;

/// The values for a line about a quest, with its giver as `other`, the giver's room as `text` and
/// that room's area as `zone`.
text::Values about_giver(const Page& page, const Quest& quest) {
    text::Values values{
        .name = quest.name, .amount = quest.level, .other = page.content.npcs[quest.giver].name};
    // A giver may stand in several places, and one in the reader's own area is the nearest.
    const Id<content::Area> here = page.world.plan_of(page.reader).area;
    for (const content::RoomPlan& room : page.content.rooms) {
        if ((values.text.text.empty() || room.area == here) &&
            std::ranges::count(room.npcs, quest.giver) > 0) {
            values.text = room.name;
            values.zone = page.content.areas[room.area].name;
        }
    }
    return values;
}

void show_under_way(const Page& page, const Quest& quest, const world::QuestProgress& progress) {
    const content::QuestStep* step = play::present_step(quest, progress);
    page.say("journal.quest"_msg, {.name = quest.name, .amount = quest.level});
    page.out.write("  ").write(next_for(page, quest, progress)).end_line(2);
    const auto lost = play::lost_quest_items(page.world, page.reader, progress);
    if (step && quest.giver && !lost.empty()) {
        text::Values values = about_giver(page, quest);
        values.item = page.content.items[lost.front()].name;
        page.out.write("  ");
        page.write("journal.lost_item"_msg, values);
        page.out.end_line(2);
    }
}

void show_on_offer(const Page& page) {
    constexpr std::size_t most_shown = 4;
    std::vector<const Quest*> open;
    for (const Quest& quest : page.content.quests) {
        if (play::is_open_to(page.reader, quest)) {
            open.push_back(&quest);
        }
    }
    sort_by(open, [&](const Quest* quest) { return std::abs(quest->level - page.reader.level); });
    open.resize(std::min(open.size(), most_shown));
    sort_by(open, &Quest::level);
    page.say(open.empty() ? "journal.none_on_offer"_msg : "journal.on_offer"_msg);
    for (const Quest* quest : open) {
        page.out.write("  ");
        page.write("journal.offer"_msg, about_giver(page, *quest));
        page.out.end_line(4);
    }
}

} // namespace

std::string next_for(const Page& page, const Quest& quest, const world::QuestProgress& progress) {
    const content::QuestStep* step = play::present_step(quest, progress);
    if (!step) {
        return quest.giver
                   ? text::capitalised(page.phrase("journal.go_back"_msg, about_giver(page, quest)))
                   : "";
    }
    if (step->count <= 1 && !step->fetch) {
        return step->hint;
    }
    const int count = std::min(play::count_towards(page.reader, progress, *step), step->count);
    return step->hint + " " +
           page.phrase("journal.count"_msg, {.amount = count, .total = step->count});
}

void show_bounties(const Page& page, std::span<const Quest* const> bounties) {
    page.say("bounty.on_offer"_msg);
    for (std::size_t index = 0; index < bounties.size(); ++index) {
        const Quest& quest = *bounties[index];
        page.row(std::to_string(index + 1),
                 page.phrase("bounty.offer"_msg, {.name = quest.name,
                                                  .amount = play::coins_for(page.world, quest),
                                                  .total = quest.level}),
                 6);
    }
}

void show_quests(const Page& page) {
    const world::Player& player = *page.reader.player;
    page.say("journal.summary"_msg,
             {.amount = player.quests.size(), .total = player.finished_quests.size()});
    for (const world::QuestProgress& progress : player.quests) {
        if (const Quest* quest = page.content.quests.find(progress.quest)) {
            show_under_way(page, *quest, progress);
        }
    }
    show_on_offer(page);
    if (const auto bounties = play::bounties_for(page.world, page.reader); !bounties.empty()) {
        page.say("journal.bounties"_msg, {.name = page.content.npcs[bounties.front()->giver].name});
    }
}

} // namespace ninefold::view

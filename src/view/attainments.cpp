#include "ninefold/view/attainments.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/play/rematch.hpp"
#include "ninefold/play/talents.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/training.hpp"

#include <algorithm>

namespace ninefold::view {
namespace {

const world::Ranking& ranking_of(const Page& page, const content::NpcKind& npc) {
    static const world::Ranking nobody;
    const auto found = page.world.rankings.find(npc.id);
    return found == page.world.rankings.end() ? nobody : found->second;
}

std::string placing_phrase(const Page& page, const world::Placing& placing) {
    return page.phrase("ranking.placing"_msg, {.amount = placing.grade,
                                               .total = placing.rounds,
                                               .list = text::listed(placing.names),
                                               .other = placing.level});
}

} // namespace

void show_talents(const Page& page) {
    const std::vector<content::TalentChoice>& choices = page.world.class_of(page.reader)->talents;
    for (const content::TalentChoice& choice : choices) {
        const content::Talent* chosen = world::talent_for(page.world, page.reader, choice);
        const bool is_open = !chosen && page.reader.level >= choice.level;
        page.say(is_open ? "talent.open_choice"_msg : "talent.choice"_msg,
                 {.amount = choice.level});
        for (const Id<content::Talent> id : choice.one_of) {
            const content::Talent& talent = page.content.talents[id];
            page.row(&talent == chosen ? page.phrase("talent.yours"_msg, {.name = talent.name})
                                       : talent.name,
                     talent.description.empty() ? "-" : talent.description, 28);
        }
    }
    page.say(choices.empty() ? "talent.none"_msg : "talent.how"_msg,
             {.amount = play::talent_price(page.world, page.reader)});
}

void show_ranking_leaders(const Page& page) {
    std::vector<const content::NpcKind*> npcs;
    for (const content::RoomPlan& room : page.content.rooms) {
        for (const Id<content::NpcKind> id : room.npcs) {
            const content::NpcKind& npc = page.content.npcs[id];
            if (npc.flags.has(content::NpcFlag::Rematch) && std::ranges::count(npcs, &npc) == 0) {
                npcs.push_back(&npc);
            }
        }
    }
    sort_by(npcs, &content::NpcKind::level);
    page.say(npcs.empty() ? "ranking.no_rematches"_msg : "ranking.leaders"_msg);
    for (const content::NpcKind* npc : npcs) {
        const world::Ranking& ranking = ranking_of(page, *npc);
        std::string standing = ranking.empty() ? page.phrase("ranking.empty"_msg)
                                               : placing_phrase(page, ranking.front());
        if (const int best = play::best_grade(page.reader, npc->id); best > 0) {
            standing += " " + page.phrase("ranking.own_best"_msg, {.amount = best});
        }
        page.row(text::capitalised(npc->name), standing, 26);
    }
}

void show_ranking(const Page& page, const content::NpcKind& npc) {
    page.say("ranking.heading"_msg, {.name = npc.name});
    const world::Ranking& ranking = ranking_of(page, npc);
    for (std::size_t place = 0; place < ranking.size(); ++place) {
        page.row(std::to_string(place + 1), placing_phrase(page, ranking[place]), 6);
    }
    if (ranking.empty()) {
        page.say("ranking.empty"_msg);
    }
    if (const int best = play::best_grade(page.reader, npc.id); best > 0) {
        page.say("ranking.own_best"_msg, {.amount = best});
    }
}

} // namespace ninefold::view

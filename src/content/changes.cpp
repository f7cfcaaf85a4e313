#include "ninefold/content/changes.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {
namespace {

template <class Kind>
bool is_edited(const Table<Kind>& before, const Kind& entry) {
    const Kind* was = before.find(entry.id);
    return !was || was->digest != entry.digest;
}

template <class Kind, class... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

bool reaches_everywhere(const Catalogue& before, const Catalogue& after) {
    bool reaches =
        before.game_digest != after.game_digest || before.has_daily_life != after.has_daily_life;
    const auto compare = [&]<class Kind>(const Table<Kind>& older, const Table<Kind>& newer) {
        if constexpr (!is_one_of<Kind, RoomPlan, Area, NpcKind, Quest, HelpTopic, Social,
                                 Walkthrough>) {
            reaches = reaches || older.size() != newer.size();
            for (const Kind& entry : newer) {
                reaches = reaches || is_edited(older, entry);
            }
        }
    };
    for_each_table(compare, before, after);
    // A room's or an NPC's trigger can be what sets the longest that an effect lasts.
    return reaches || std::ranges::any_of(after.effects, [&](const Effect& effect) {
               return effect.longest != before.effects[effect.id].longest;
           });
}

} // namespace

std::vector<Difference> differences(const Catalogue& before, const Catalogue& after) {
    std::vector<Difference> all;
    for (const auto& [noun, differs] : {std::pair{"game", before.game_digest != after.game_digest},
                                        {"server", before.server != after.server},
                                        {"messages", before.messages != after.messages}}) {
        if (differs) {
            all.push_back({Change::Changed, noun});
        }
    }
    const auto compare = [&]<class Kind>(const Table<Kind>& older, const Table<Kind>& newer) {
        const auto first = std::ssize(all);
        const auto note = [&](Change change, const Kind& entry) {
            all.push_back({change, words_for<Kind>.noun, std::string(after.spelling(entry.id))});
        };
        for (const Kind& entry : newer) {
            if (is_edited(older, entry)) {
                note(older.find(entry.id) ? Change::Changed : Change::Added, entry);
            }
        }
        for (const Kind& entry : older) {
            if (!newer.find(entry.id)) {
                note(Change::Removed, entry);
            }
        }
        std::ranges::stable_sort(all.begin() + first, all.end(), {}, &Difference::change);
    };
    for_each_table(compare, before, after);
    return all;
}

std::vector<std::string> summarise(const std::vector<Difference>& differences) {
    constexpr std::ptrdiff_t most_named = 5;
    std::vector<std::string> lines;
    for (auto first = differences.begin(); first != differences.end();) {
        const auto last = std::find_if(first, differences.end(), [&](const Difference& next) {
            return next.noun != first->noun || next.change != first->change;
        });
        std::vector<std::string> ids;
        std::transform(first, first + std::min(last - first, most_named), std::back_inserter(ids),
                       [](const Difference& difference) { return difference.id; });
        if (last - first > most_named) {
            ids.push_back(fmt::format("{} more", last - first - most_named));
        }
        lines.push_back(fmt::format("{} {}{}{}", text::capitalised(first->noun),
                                    name_of(first->change), first->id.empty() ? "" : ": ",
                                    text::listed(ids)));
        first = last;
    }
    return lines;
}

Reach::Reach(const Catalogue& before, const Catalogue& after)
    : everywhere_(reaches_everywhere(before, after)) {
    if (everywhere_) {
        return;
    }
    for (const NpcKind& npc : after.npcs) {
        if (is_edited(before.npcs, npc)) {
            npcs_.insert(npc.id);
        }
    }
    for (const Area& area : after.areas) {
        if (is_edited(before.areas, area)) {
            add(area.id);
        }
    }
    const auto has_npc = [&](Id<NpcKind> npc) { return has(npc); };
    for (const RoomPlan& plan : after.rooms) {
        if (is_edited(before.rooms, plan)) {
            add(plan.area);
            // An exit that is written here also makes the way back, and its door.
            for (const Exit& exit : plan.exits) {
                add(after.rooms[exit.to].area);
            }
        } else if (plan.npcs != before.rooms[plan.id].npcs ||
                   (!npcs_.empty() && std::ranges::any_of(plan.npcs, has_npc))) {
            // The same name means a shared NPC once the area's own is gone.
            add(plan.area);
        }
    }
}

} // namespace ninefold::content

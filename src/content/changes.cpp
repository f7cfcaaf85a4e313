#include "ninefold/content/changes.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/core/sort_by.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {
namespace {

bool is_edited(const AnyTable& before, std::uint32_t symbol, const AnyEntry& entry) {
    const AnyEntry* was = before.find_symbol(symbol);
    return !was || was->digest != entry.digest;
}

template <class Kind>
bool is_edited(const Table<Kind>& before, const Kind& entry) {
    return is_edited(before, entry.id.symbol, entry);
}

bool any_edited(const AnyTable& older, const AnyTable& newer) {
    return older.size() != newer.size() ||
           std::ranges::any_of(newer.symbols(), [&](std::uint32_t symbol) {
               return is_edited(older, symbol, *newer.find_symbol(symbol));
           });
}

void add_differences(const AnyTable& older, const AnyTable& newer, std::string_view noun,
                     const Symbols& symbols, std::vector<Difference>& all) {
    const std::size_t first = all.size();
    const auto note = [&](Change change, std::uint32_t symbol) {
        all.push_back({change, noun, std::string(symbols.name(symbol))});
    };
    for (const std::uint32_t symbol : newer.symbols()) {
        if (is_edited(older, symbol, *newer.find_symbol(symbol))) {
            note(older.find_symbol(symbol) ? Change::Changed : Change::Added, symbol);
        }
    }
    for (const std::uint32_t symbol : older.symbols()) {
        if (!newer.find_symbol(symbol)) {
            note(Change::Removed, symbol);
        }
    }
    sort_by(std::span(all).subspan(first), &Difference::change);
}

template <class Kind, class... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

bool reaches_everywhere(const Catalogue& before, const Catalogue& after) {
    bool reaches =
        before.game_digest != after.game_digest || before.has_daily_life != after.has_daily_life;
    const auto compare = [&]<class Kind>(const Table<Kind>& older, const Table<Kind>& newer) {
        if constexpr (!is_one_of<Kind, RoomPlan, Area, NpcKind, Quest, HelpTopic, Social,
                                 Walkthrough>) {
            reaches = reaches || any_edited(older, newer);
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
        add_differences(older, newer, words_for<Kind>.noun, *after.symbols, all);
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

#include "ninefold/content/changes.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {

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
            if (const Kind* was = older.find(entry.id); !was || was->digest != entry.digest) {
                note(was ? Change::Changed : Change::Added, entry);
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

} // namespace ninefold::content

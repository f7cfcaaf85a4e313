// What the studies of bosses and of talents come to.

#include "findings.hpp"

#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::sim {
namespace {

std::string weakest_class(const Outcome& outcome) {
    const auto weakest = std::ranges::min_element(
        outcome.classes, {}, [](const auto& row) { return row.second.percent_of_share(); });
    return fmt::format("{} {:.0f}%", weakest->first, weakest->second.percent_of_share());
}

const Figure* figure_for(const Figures& figures, const TalentRivals& rivals, const Label& talent,
                         const Label& situation) {
    const auto found = std::ranges::find_if(figures, [&](const Figure* figure) {
        return figure->own_class == rivals.own_class.id && figure->who.id == talent.id &&
               figure->against.id == situation.id;
    });
    return found == figures.end() ? nullptr : *found;
}

/// How it is clearly better, by the first of wins, health lost and rounds that differs. Empty if it
/// is not.
std::string_view advantage(const Outcome& own, const Outcome& rival) {
    for (const auto& [measure, word] :
         {std::pair{Measure::WinRate, "wins more"}, std::pair{Measure::HealthLost, "safer"},
          std::pair{Measure::Rounds, "quicker"}}) {
        const Estimate mine = measured(own, measure);
        const Estimate theirs = measured(rival, measure);
        // A fight that is lost is no better for being short.
        const bool counts = measure != Measure::Rounds || own.wins * 10 >= own.fights() * 9;
        if (counts && is_clear_change(mine, theirs) &&
            (mine.value > theirs.value) == (measure == Measure::WinRate)) {
            return word;
        }
    }
    return {};
}

std::string strengths_of(const Figures& figures, const TalentRivals& rivals, const Label& talent) {
    std::vector<std::string> strengths;
    for (const Label& situation : labels_along(figures, Axis::Against)) {
        const Figure* own = figure_for(figures, rivals, talent, situation);
        std::string_view how;
        const auto is_behind = [&](const Label& rival) {
            return rival.id == talent.id ||
                   !(how = advantage(own->outcome,
                                     figure_for(figures, rivals, rival, situation)->outcome))
                        .empty();
        };
        if (own && std::ranges::all_of(rivals.talents, is_behind)) {
            strengths.push_back(fmt::format("{} ({})", situation.name, how));
        }
    }
    return strengths.empty() ? "nothing" : joined(strengths, "; ");
}

} // namespace

Finding boss_finding(const Balance& balance) {
    Finding finding{
        "The world's bosses and elites: fights won",
        {{"", "Party"}},
        "Alone, a player brings a hero to a boss. The weakest class is the one whose damage "
        "and healing, in skilled parties, is the least percent of an even share."};
    for (const Label& way : labels_along(figures_of(balance, Study::Bosses), Axis::Who)) {
        finding.rows.front().push_back(way.name);
    }
    finding.rows.front().emplace_back("Weakest class");
    for (const Label& npc : labels_along(figures_of(balance, Study::Bosses), Axis::Against)) {
        const Grid grid =
            tabulate(figures_of(balance, Study::Bosses, npc.id), Axis::Party, Axis::Who);
        for (std::size_t size = 0; size < grid.rows.size(); ++size) {
            std::vector<std::string> row{size == 0 ? npc.name : "", grid.rows[size].id};
            for (const Pooled& cell : grid.cells[size]) {
                row.push_back(fmt::format("{:.0f}%", measured(cell.now, Measure::WinRate).value));
            }
            row.push_back(grid.rows[size].id == "1" ? "-"
                                                    : weakest_class(grid.cells[size].front().now));
            finding.rows.push_back(std::move(row));
        }
    }
    return finding;
}

Finding talent_finding(const Balance& balance) {
    const Figures figures = figures_of(balance, Study::Talents);
    Finding finding{
        "Talents",
        {{"Class", "Level", "Talent", "Better than its rivals against"}},
        "Each is tried at the level of its choice. Only a lead that is more than chance counts."};
    for (const TalentRivals& rivals : balance.choices) {
        for (const Label& talent : rivals.talents) {
            if (!figures.empty() && figure_for(figures, rivals, talent, figures.front()->against)) {
                finding.rows.push_back({rivals.own_class.name, std::to_string(rivals.level),
                                        talent.name, strengths_of(figures, rivals, talent)});
            }
        }
    }
    return finding;
}

} // namespace ninefold::sim

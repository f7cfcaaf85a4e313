#include "findings.hpp"

#include "ninefold/core/sort_by.hpp"
#include "ninefold/sim/columns.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ninefold::sim {
namespace {

constexpr std::size_t most_changes_listed = 15;
/// The win rates at which a fight is called even, and safe.
constexpr double even_chance = 50;
constexpr double safe_chance = 90;

double win_rate_of(const Pooled& pooled) {
    return measured(pooled.now, Measure::WinRate).value;
}

std::string matchup(Study study, const Label& who, const Label& against) {
    switch (study) {
    case Study::Parties: return fmt::format("{}'s party against {}", who.name, against.name);
    case Study::Npc: return fmt::format("{} {}", who.name, against.name);
    case Study::Styles:
    case Study::StyleDuels: return fmt::format("{} style against {}", who.name, against.name);
    default: return fmt::format("{} against {}", who.name, against.name);
    }
}

/// The means over all the figures, and who does worst and best.
void add_overview(Finding& finding, std::string label, const Figures& figures, bool rivals) {
    if (figures.empty()) {
        return;
    }
    Pooled all;
    std::map<std::string, Pooled> by_name;
    for (const Figure* figure : figures) {
        all.add(*figure);
        by_name[figure->who.name].add(*figure);
    }
    // Where all win, or all lose, the health that it costs still tells them apart.
    const auto merit_of = [](const auto& named) {
        return std::pair{win_rate_of(named.second),
                         -measured(named.second.now, Measure::HealthLost).value};
    };
    const auto extremes = std::ranges::minmax_element(by_name, {}, merit_of);
    const auto standing = [&](const auto& named) {
        const auto [wins, health] = merit_of(named);
        if (merit_of(*extremes.min) == merit_of(*extremes.max)) {
            return std::string{"-"};
        }
        return merit_of(*extremes.min).first == merit_of(*extremes.max).first
                   ? fmt::format("{} loses {:.0f}% of its health", named.first, -health)
                   : fmt::format("{} wins {:.0f}% of fights", named.first, wins);
    };
    finding.rows.push_back({std::move(label),
                            rivals ? "-" : fmt::format("{:.0f}%", win_rate_of(all)),
                            fmt::format("{:.1f}", measured(all.now, Measure::Rounds).value),
                            fmt::format("{:.0f}%", measured(all.now, Measure::HealthLost).value),
                            standing(*extremes.min), standing(*extremes.max)});
}

Finding overview(const Balance& balance) {
    Finding finding{"At a glance, over all levels",
                    {{"", "Wins", "Rounds", "Health lost", "Weakest", "Strongest"}},
                    "Health lost is the mean share of its full health that a player is missing "
                    "when a fight ends."};
    for (const auto& [study, company] :
         {std::pair{Study::Tiers, "Alone"}, std::pair{Study::Parties, "A party"},
          std::pair{Study::Styles, "Styles"}}) {
        for (const Label& tier : labels_along(figures_of(balance, study), Axis::Against)) {
            add_overview(finding, fmt::format("{} against {}", company, tier.name),
                         figures_of(balance, study, tier.id), false);
        }
    }
    add_overview(finding, "Duels between classes", figures_of(balance, Study::Duels), true);
    add_overview(finding, "Duels between styles", figures_of(balance, Study::StyleDuels), true);
    return finding;
}

/// The lowest level tried from which the row's win rate stays at `least` or above.
std::string level_for(const Grid& grid, std::size_t row, double least) {
    const std::vector<Pooled>& cells = grid.cells[row];
    std::size_t first = cells.size();
    while (first > 0 && win_rate_of(cells[first - 1]) >= least) {
        --first;
    }
    if (first == cells.size()) {
        return "not by level " + grid.columns.back().name;
    }
    const bool may_be_lower = first == 0 && grid.columns.front().id != "1";
    return fmt::format("level {}{}", grid.columns[first].name, may_be_lower ? " or lower" : "");
}

Finding verdict(const Balance& balance) {
    Finding finding{"Who can beat " + balance.npc,
                    {{"", fmt::format("Even fight ({}% wins)", even_chance),
                      fmt::format("Safe fight ({}% wins)", safe_chance)}},
                    "Each is the lowest level tried from which the classes, taken together, win "
                    "that often."};
    const Grid grid = tabulate(figures_of(balance, Study::Npc), Axis::Against, Axis::Level);
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        finding.rows.push_back({text::capitalised(grid.rows[row].name),
                                level_for(grid, row, even_chance),
                                level_for(grid, row, safe_chance)});
    }
    return finding;
}

struct Change {
    /// For ranking: points of win rate or health, or percent of a fight's length.
    double size = 0;
    std::vector<std::string> row;
};

std::optional<Change> change_in(std::string label, const Pooled& pooled) {
    if (!pooled.before) {
        return std::nullopt;
    }
    Change change{.row = {std::move(label)}};
    for (const Measure measure : values_of<Measure>) {
        const Estimate now = measured(pooled.now, measure);
        const Estimate before = measured(*pooled.before, measure);
        const double scale = measure == Measure::Rounds ? 100 / std::max(before.value, 1.0) : 1;
        if (is_clear_change(now, before)) {
            change.size = std::max(change.size, std::abs(now.value - before.value) * scale);
        }
        change.row.push_back(fmt::format("{:.1f}{} to {:.1f}{}", before.value, unit_of(measure),
                                         now.value, unit_of(measure)));
    }
    return change.size > 0 ? std::optional{change} : std::nullopt;
}

Finding changes(const Balance& balance) {
    std::vector<Change> found;
    for (const Study study : values_of<Study>) {
        const Grid grid = tabulate(figures_of(balance, study), Axis::Who, Axis::Against);
        for (std::size_t row = 0; row < grid.rows.size(); ++row) {
            for (std::size_t column = 0; column < grid.columns.size(); ++column) {
                if (auto change = change_in(matchup(study, grid.rows[row], grid.columns[column]),
                                            grid.cells[row][column])) {
                    found.push_back(*std::move(change));
                }
            }
        }
    }
    Finding finding{"What has changed since " + balance.baseline};
    if (found.empty()) {
        const bool any_compared = std::ranges::any_of(
            balance.figures, [](const Figure& figure) { return figure.before.has_value(); });
        finding.note = any_compared ? "No match-up has changed by more than chance would explain."
                                    : "That data has none of these match-ups.";
        return finding;
    }
    sort_by(found, [](const Change& change) { return -change.size; });
    finding.note = fmt::format("Match-ups that changed by more than chance would explain: {}. "
                               "The largest come first, over all levels.",
                               found.size());
    found.resize(std::min(found.size(), most_changes_listed));
    finding.rows.push_back({"", "Wins", "Rounds", "Health lost"});
    for (Change& change : found) {
        finding.rows.push_back(std::move(change.row));
    }
    return finding;
}

Finding unused_abilities(const Balance& balance) {
    Finding finding{"Abilities that no play used"};
    for (const ClassLessons& syllabus : balance.syllabuses) {
        Pooled all;
        for (const Figure* figure : figures_led_by(balance, syllabus.own_class)) {
            all.add(*figure);
        }
        std::vector<std::string> unused;
        for (const auto& [ability, level] : syllabus.lessons) {
            if (level <= balance.options.levels.back() &&
                !all.now.ability_uses.contains(ability.id)) {
                unused.push_back(ability.name);
            }
        }
        if (!all.empty() && !unused.empty()) {
            finding.rows.push_back({syllabus.own_class.name, text::listed(unused)});
        }
    }
    finding.rows.insert(finding.rows.begin(), {"Class", "Abilities"});
    return finding;
}

} // namespace

std::vector<Finding> findings_in(const Balance& balance) {
    std::vector<Finding> findings;
    if (!balance.baseline.empty()) {
        findings.push_back(changes(balance));
    }
    if (!balance.npc.empty()) {
        findings.push_back(verdict(balance));
        return findings;
    }
    for (Finding finding : {overview(balance), boss_finding(balance), talent_finding(balance),
                            unused_abilities(balance)}) {
        if (finding.rows.size() > 1) {
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

std::string terms_of(const Balance& balance) {
    return fmt::format("Skilled players, each in the best armour and weapons of its class's kit "
                       "for its level.\nRules: {}; fights for each figure: {}; seed {}.",
                       balance.rules, balance.options.fights, balance.options.seed);
}

bool is_clear_change(const Estimate& now, const Estimate& before) {
    return now.low > before.high || now.high < before.low;
}

std::string_view title_of(Measure measure) {
    constexpr EnumMap<Measure, std::string_view> titles{{"Win rate", "Rounds", "Health lost"}};
    return titles[measure];
}

std::string_view unit_of(Measure measure) {
    return measure == Measure::Rounds ? "" : "%";
}

Figures figures_led_by(const Balance& balance, const Label& own_class) {
    Figures figures;
    for (const Figure& figure : balance.figures) {
        const bool of_classes = figure.study <= Study::Duels || figure.study == Study::Npc;
        if (of_classes && figure.who.id == own_class.id) {
            figures.push_back(&figure);
        }
    }
    return figures;
}

std::string balance_as_text(const Balance& balance) {
    std::string text = terms_of(balance) + "\n";
    for (const Finding& finding : findings_in(balance)) {
        text += fmt::format("\n{}\n{}{}{}", finding.title, in_columns(finding.rows), finding.note,
                            finding.note.empty() ? "" : "\n");
    }
    return text;
}

} // namespace ninefold::sim

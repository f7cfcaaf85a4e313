#include "charts.hpp"
#include "findings.hpp"
#include "style_sheet.hpp"

#include "ninefold/content/fighter.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace ninefold::sim {
namespace {

struct Chapter {
    std::string_view title;
    std::string_view introduction;
};

constexpr EnumMap<Study, Chapter> chapters{{
    Chapter{"Classes", "Each class alone, against a plain NPC of its own level."},
    Chapter{"Parties", "Each class leads three others against one plain NPC of their level. The "
                       "leader is attacked first; health lost is the party's mean."},
    Chapter{"Duels", "Each class against each other class of its own level."},
    Chapter{"Styles", "Each style against a plain NPC, over all the classes that have it. Rank "
                      "keeps pace with level, and hands hold whatever the style needs."},
    Chapter{"Style duels", "Each style against each other style, in the same class and level."},
    Chapter{"Bosses",
            "Each of the world's bosses and elites in its own room, against mixed parties of its "
            "level. A slip is a missed moment that called for a manoeuvre."},
    Chapter{"Talents", "Each talent at the level of its choice, in several kinds of fight."},
    Chapter{"By class", "Each class at each level, alone or leading a party of other classes."},
}};

/// Uses a fight at which an ability's cell has the deepest colour.
constexpr double frequent_use = 5;

/// A round figure at or above `most`, which divides into quarters.
double round_top(double most) {
    constexpr double step = 4;
    return step * std::max(1.0, std::ceil(most / step));
}

Chart chart_of(const Grid& grid, Measure measure) {
    Chart chart{grid.rows, grid.columns};
    double most = 0;
    for (const std::vector<Pooled>& row : grid.cells) {
        auto& readings = chart.cells.emplace_back();
        for (const Pooled& pooled : row) {
            Reading reading{measured(pooled.now, measure)};
            if (pooled.before) {
                reading.before = measured(*pooled.before, measure);
            }
            most = std::max({most, reading.now.value, reading.before.value_or(Estimate{}).value});
            readings.push_back(pooled.empty() ? std::nullopt : std::optional{reading});
        }
    }
    const bool rounds = measure == Measure::Rounds;
    chart.scale = {.unit = unit_of(measure),
                   .decimals = rounds && most < 100 ? 1 : 0,
                   .top = rounds ? round_top(most) : 100,
                   .two_sided = measure == Measure::WinRate};
    return chart;
}

/// The one figure that every cell has, now and before, if there is one.
std::optional<double> sole_figure(const Chart& chart) {
    std::set<double> figures;
    for (const auto& row : chart.cells) {
        for (const std::optional<Reading>& reading : row) {
            if (reading) {
                figures.insert({reading->now.value, reading->before.value_or(reading->now).value});
            }
        }
    }
    return figures.size() == 1 ? std::optional{*figures.begin()} : std::nullopt;
}

std::string pictures_of(const Chart& chart) {
    if (const std::optional<double> figure = sole_figure(chart)) {
        return fmt::format("<p><b>{:.{}f}{}</b> throughout</p>", *figure, chart.scale.decimals,
                           chart.scale.unit);
    }
    return heat_map(chart) + (chart.keyed ? curves(chart) : "");
}

/// One chart for each measure, of which the reader's choice is displayed.
std::string card(std::string_view title, const Figures& figures, Axis rows, Axis columns) {
    const Grid grid = tabulate(figures, rows, columns);
    const bool is_curve = columns == Axis::Level || columns == Axis::Slips;
    std::string html = R"(<div class="card">)";
    for (const Measure measure : values_of<Measure>) {
        Chart chart = chart_of(grid, measure);
        chart.keyed = is_curve;
        html += fmt::format(R"(<div class="{}"><h3>{} <small>{}{}{}</small></h3>{}</div>)",
                            name_of(measure), escaped(title), text::lowered(title_of(measure)),
                            unit_of(measure).empty() ? "" : " in %",
                            columns == Axis::Level ? ", by level" : "", pictures_of(chart));
    }
    return html + "</div>\n";
}

std::string boss_cards(const Balance& balance) {
    std::string html;
    for (const Label& npc : labels_along(figures_of(balance, Study::Bosses), Axis::Against)) {
        Figures figures = figures_of(balance, Study::Bosses, npc.id);
        html += card(npc.name, figures, Axis::Party, Axis::Who);
        std::erase_if(figures, [](const Figure* figure) {
            return figure->slips == 0 && figure->who.id != name_of(content::Plays::Skilled);
        });
        html += card(npc.name + ", by slips", figures, Axis::Party, Axis::Slips);
    }
    return html;
}

std::string talent_cards(const Balance& balance) {
    std::string html;
    for (const ClassLessons& syllabus : balance.syllabuses) {
        Figures figures = figures_of(balance, Study::Talents);
        std::erase_if(figures, [&](const Figure* figure) {
            return figure->own_class != syllabus.own_class.id;
        });
        html +=
            figures.empty() ? "" : card(syllabus.own_class.name, figures, Axis::Who, Axis::Against);
    }
    return html;
}

std::string study_cards(const Balance& balance, Study study) {
    if (study == Study::Bosses || study == Study::Talents) {
        return study == Study::Bosses ? boss_cards(balance) : talent_cards(balance);
    }
    const Figures figures = figures_of(balance, study);
    if (study == Study::Duels || study == Study::StyleDuels) {
        return card("Against all the others", figures, Axis::Who, Axis::Level) +
               card("Row against column", figures, Axis::Who, Axis::Against);
    }
    std::string html =
        study == Study::Npc ? card("All classes", figures, Axis::Against, Axis::Level) : "";
    for (const Label& against : labels_along(figures, Axis::Against)) {
        html +=
            card(study == Study::Npc ? text::capitalised(against.name) : "Against " + against.name,
                 figures_of(balance, study, against.id), Axis::Who, Axis::Level);
    }
    return html;
}

Estimate uses_a_fight(const Outcome& outcome, const Label& ability) {
    const auto found = outcome.ability_uses.find(ability.id);
    const double uses =
        found == outcome.ability_uses.end() ? 0 : static_cast<double>(found->second);
    const double mean = uses / static_cast<double>(outcome.fights());
    return {mean, mean, mean};
}

std::string ability_card(const Balance& balance, const ClassLessons& syllabus) {
    const Grid grid = tabulate(figures_led_by(balance, syllabus.own_class), Axis::Who, Axis::Level);
    if (grid.rows.empty() || syllabus.lessons.empty()) {
        return "";
    }
    Chart chart{.columns = grid.columns, .scale = {.decimals = 1, .top = frequent_use}};
    for (const auto& [ability, learned_at] : syllabus.lessons) {
        chart.rows.push_back(ability);
        auto& readings = chart.cells.emplace_back();
        for (std::size_t column = 0; column < grid.columns.size(); ++column) {
            const Pooled& pooled = grid.cells.front()[column];
            Reading reading{uses_a_fight(pooled.now, ability)};
            if (pooled.before) {
                reading.before = uses_a_fight(*pooled.before, ability);
            }
            const bool learned = std::stoi(grid.columns[column].id) >= learned_at;
            readings.push_back(learned ? std::optional{reading} : std::nullopt);
        }
    }
    return fmt::format(
        R"(<div class="card"><h3>{} <small>uses a fight, by level</small></h3>{}</div>)",
        escaped(syllabus.own_class.name), heat_map(chart));
}

std::string finding_card(const Finding& finding) {
    std::string rows;
    for (const std::vector<std::string>& row : finding.rows) {
        const bool headings = rows.empty();
        rows += "<tr>";
        for (const std::string& cell : row) {
            rows += fmt::format("<{0}>{1}</{0}>", headings ? "th" : "td", escaped(cell));
        }
        rows += "</tr>\n";
    }
    return fmt::format(R"(<div class="card"><h3>{}</h3><table class="list">{}</table>{}</div>)",
                       escaped(finding.title), rows,
                       finding.note.empty() ? "" : "<p>" + escaped(finding.note) + "</p>");
}

class ReportPage {
public:
    explicit ReportPage(const Balance& balance) : balance_(balance) {
        body_ = R"(<div class="findings">)";
        for (const Finding& finding : findings_in(balance)) {
            body_ += finding_card(finding);
        }
        body_ += "</div>\n";
        for (const Study study : values_of<Study>) {
            if (!figures_of(balance, study).empty()) {
                add_chapter(name_of(study), chapters[study], study_cards(balance, study));
            }
        }
        std::string abilities;
        for (const ClassLessons& syllabus : balance.syllabuses) {
            abilities += ability_card(balance, syllabus);
        }
        if (!abilities.empty()) {
            add_chapter("abilities",
                        {"Abilities", "How often each class's plays use each ability, over its "
                                      "fights above. A blank is a level before it is learned."},
                        abilities);
        }
    }

    [[nodiscard]] std::string html() const {
        std::string buttons;
        std::string labels;
        for (const Measure measure : values_of<Measure>) {
            buttons += fmt::format(R"(<input type="radio" name="measure" id="{}"{}>)",
                                   name_of(measure), buttons.empty() ? " checked" : "");
            labels +=
                fmt::format(R"(<label for="{}">{}</label>)", name_of(measure), title_of(measure));
        }
        return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title><style>{1}</style></head>
<body><header><h1>{0}</h1><p>{2} {3}</p></header>
{4}<nav>{5}<span></span>{6}</nav>
<main>{7}</main></body></html>
)",
                           escaped(balance_.game + " balance"), style_sheet,
                           escaped(terms_of(balance_)), how_to_read(), buttons, labels, links_,
                           body_);
    }

private:
    void add_chapter(std::string_view id, const Chapter& chapter, const std::string& cards) {
        links_ += fmt::format(R"(<a href="#{}">{}</a>)", id, chapter.title);
        body_ += fmt::format(R"(<h2 id="{}">{}</h2><p>{}</p><div class="cards">{}</div>)", id,
                             chapter.title, chapter.introduction, cards);
    }

    [[nodiscard]] std::string_view how_to_read() const {
        return balance_.baseline.empty()
                   ? "Point at a cell for its 95% confidence interval, or at a curve for its name."
                   : "Cells show the change: blue is up, orange is down, and grey is within "
                     "chance. Dashed curves are from before. Point at a cell for both figures.";
    }

    const Balance& balance_;
    std::string links_;
    std::string body_;
};

} // namespace

std::string balance_as_html(const Balance& balance) {
    return ReportPage{balance}.html();
}

} // namespace ninefold::sim

#include "grid.hpp"

#include "ninefold/core/sort_by.hpp"

#include <algorithm>

namespace ninefold::sim {
namespace {

Label label_on(const Figure& figure, Axis axis) {
    if (axis == Axis::Level) {
        return {std::to_string(figure.level), std::to_string(figure.level)};
    }
    if (axis == Axis::Party) {
        return {std::to_string(figure.party),
                figure.party == 1 ? "Alone" : "Party of " + std::to_string(figure.party)};
    }
    if (axis == Axis::Slips) {
        return {std::to_string(figure.slips), std::to_string(figure.slips) + "%"};
    }
    return axis == Axis::Who ? figure.who : figure.against;
}

std::size_t place_among(const std::vector<Label>& labels, const Label& label) {
    return static_cast<std::size_t>(std::ranges::find(labels, label.id, &Label::id) -
                                    labels.begin());
}

} // namespace

void Pooled::add(const Figure& figure) {
    if (empty()) {
        before = figure.before;
    } else if (before && figure.before) {
        before->merge(*figure.before);
    } else {
        before.reset();
    }
    now.merge(figure.outcome);
}

Figures figures_of(const Balance& balance, Study study, std::string_view against) {
    Figures figures;
    for (const Figure& figure : balance.figures) {
        if (figure.study == study && (against.empty() || figure.against.id == against)) {
            figures.push_back(&figure);
        }
    }
    return figures;
}

std::vector<Label> labels_along(const Figures& figures, Axis axis) {
    std::vector<Label> labels;
    for (const Figure* figure : figures) {
        if (Label label = label_on(*figure, axis); place_among(labels, label) == labels.size()) {
            labels.push_back(std::move(label));
        }
    }
    return labels;
}

Grid tabulate(const Figures& figures, Axis rows, Axis columns) {
    Grid grid{labels_along(figures, rows), labels_along(figures, columns)};
    if (rows == Axis::Who && columns == Axis::Against) {
        // Where those in the rows meet each other, the diagonal is each against itself.
        sort_by(grid.columns, [&](const Label& column) { return place_among(grid.rows, column); });
    }
    grid.cells.assign(grid.rows.size(), std::vector<Pooled>(grid.columns.size()));
    for (const Figure* figure : figures) {
        grid.cells[place_among(grid.rows, label_on(*figure, rows))]
                  [place_among(grid.columns, label_on(*figure, columns))]
                      .add(*figure);
    }
    return grid;
}

} // namespace ninefold::sim

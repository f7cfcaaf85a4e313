#include "charts.hpp"

#include "findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ninefold::sim {
namespace {

constexpr std::array line_colours{"#4269d0", "#e08a00", "#e5484d", "#12a594", "#3c8c2f", "#e86bb0",
                                  "#8e4ec6", "#5eb1ef", "#9c6b4e", "#8b8d98", "#b5b000", "#a1274f"};
/// The share of a scale's top at which a change has the deepest colour.
constexpr double large_change = 0.3;

std::string_view line_colour(std::size_t row) {
    return line_colours.at(row % line_colours.size());
}

/// `depth` runs from -1 to 1. The style sheet gives each class its hue.
std::string tint(double depth, bool two_sided) {
    const char* hue = depth < 0 ? "low" : "high";
    return fmt::format(R"(class="{}" style="--depth:{:.2f}")", two_sided ? hue : "much",
                       std::min(std::abs(depth), 1.0));
}

std::string figure_text(double figure, const Scale& scale) {
    return fmt::format("{:.{}f}", figure, scale.decimals);
}

std::string in_full(const Estimate& estimate, const Scale& scale) {
    return fmt::format("{:.1f}{}", estimate.value, scale.unit) +
           (estimate.low == estimate.high
                ? ""
                : fmt::format(" ({:.1f} to {:.1f})", estimate.low, estimate.high));
}

std::string heat_cell(const std::optional<Reading>& reading, const Scale& scale) {
    if (!reading) {
        return "<td></td>";
    }
    const Estimate& now = reading->now;
    if (!reading->before) {
        const double share = now.value / scale.top;
        return fmt::format(R"(<td {} title="{}">{}</td>)",
                           tint(scale.two_sided ? 2 * share - 1 : share, scale.two_sided),
                           in_full(now, scale), figure_text(now.value, scale));
    }
    const Estimate& before = *reading->before;
    const double change = now.value - before.value;
    const std::string size = figure_text(std::abs(change), scale);
    const bool none = size == figure_text(0, scale);
    return fmt::format(R"(<td {} title="was {}, now {}">{}</td>)",
                       !none && is_clear_change(now, before)
                           ? tint(change / (scale.top * large_change), true)
                           : R"(class="faint")",
                       in_full(before, scale), in_full(now, scale),
                       none ? "&middot;" : (change > 0 ? "+" : "&minus;") + size);
}

/// Places a chart's figures in the picture's own units.
class Plot {
public:
    static constexpr double width = 480;
    static constexpr double height = 190;

    explicit Plot(const Chart& chart) : chart_(chart) {}

    [[nodiscard]] std::string axes() const {
        constexpr int steps = 4;
        std::string svg;
        for (int step = 0; step <= steps; ++step) {
            const double figure = chart_.scale.top * step / steps;
            svg += fmt::format(R"(<path class="rule" d="M{0} {2:.1f}H{1}"/>)"
                               R"(<text class="y" x="{3}" y="{2:.1f}">{4:g}{5}</text>)",
                               left, right, y(figure), left - 6, figure, chart_.scale.unit);
        }
        double last_label = 0;
        for (std::size_t column = 0; column < chart_.columns.size(); ++column) {
            if (x(column) - last_label >= label_width) {
                last_label = x(column);
                svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", last_label, height - 4,
                                   escaped(chart_.columns[column].name));
            }
        }
        return svg;
    }

    [[nodiscard]] std::string line(std::size_t row, bool earlier) const {
        std::string points;
        for (std::size_t column = 0; column < chart_.columns.size(); ++column) {
            const std::optional<Reading>& reading = chart_.cells[row][column];
            if (reading && (!earlier || reading->before)) {
                const Estimate estimate =
                    earlier ? reading->before.value_or(Estimate{}) : reading->now;
                points += fmt::format("{:.0f},{:.1f} ", x(column), y(estimate.value));
            }
        }
        return points.empty()
                   ? ""
                   : fmt::format(
                         R"(<polyline{} stroke="{}" points="{}"><title>{}</title></polyline>)",
                         earlier ? R"( class="earlier")" : "", line_colour(row), points,
                         escaped(chart_.rows[row].name));
    }

private:
    static constexpr double left = 42;
    static constexpr double right = width - 12;
    static constexpr double top = 8;
    static constexpr double bottom = height - 22;
    static constexpr double label_width = 18;

    [[nodiscard]] double level(std::size_t column) const {
        return std::stod(chart_.columns[column].id);
    }
    [[nodiscard]] double x(std::size_t column) const {
        return std::lerp(left, right,
                         (level(column) - level(0)) /
                             (level(chart_.columns.size() - 1) - level(0)));
    }
    [[nodiscard]] double y(double figure) const {
        return std::lerp(bottom, top, figure / chart_.scale.top);
    }

    const Chart& chart_;
};

} // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        switch (letter) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        case '\'': safe += "&#39;"; break;
        default: safe += letter;
        }
    }
    return safe;
}

std::string heat_map(const Chart& chart) {
    std::string html = R"(<table class="heat"><tr><td></td>)";
    for (const Label& column : chart.columns) {
        html += fmt::format(R"(<th title="{0}">{0}</th>)", escaped(column.name));
    }
    for (std::size_t row = 0; row < chart.rows.size(); ++row) {
        const std::string key =
            chart.keyed ? fmt::format(R"(<i style="background:{}"></i>)", line_colour(row)) : "";
        html += fmt::format("</tr>\n<tr><th title=\"{0}\">{0}{1}</th>",
                            escaped(chart.rows[row].name), key);
        for (const std::optional<Reading>& reading : chart.cells[row]) {
            html += heat_cell(reading, chart.scale);
        }
    }
    return html + "</tr></table>\n";
}

std::string curves(const Chart& chart) {
    if (chart.columns.size() < 2) {
        return "";
    }
    const Plot plot{chart};
    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="The table, as curves">{})",
                    Plot::width, Plot::height, plot.axes());
    for (std::size_t row = 0; row < chart.rows.size(); ++row) {
        svg += plot.line(row, true) + plot.line(row, false);
    }
    return svg + "</svg>\n";
}

} // namespace ninefold::sim

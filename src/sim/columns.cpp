#include "ninefold/sim/columns.hpp"

#include "ninefold/text/wrap.hpp"

#include <algorithm>

namespace ninefold::sim {

std::string in_columns(const std::vector<TextRow>& rows) {
    std::vector<std::size_t> widths;
    for (const TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], text::display_width(row[column]));
        }
    }
    std::string lines;
    for (const TextRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const bool last = column + 1 == row.size();
            lines += row[column];
            lines.append(last ? 0 : widths[column] + 3 - text::display_width(row[column]), ' ');
        }
        lines += '\n';
    }
    return lines;
}

} // namespace ninefold::sim

#pragma once

#include <string>
#include <vector>

namespace ninefold::sim {

using TextRow = std::vector<std::string>;

/// A line for each row, with each column as wide as its widest cell.
[[nodiscard]] std::string in_columns(const std::vector<TextRow>& rows);

} // namespace ninefold::sim

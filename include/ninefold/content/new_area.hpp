#pragma once

#include "ninefold/content/load.hpp"

namespace ninefold::content {

/// A small area that works with `catalogue`, and its path within the data folder.
/// Throws `std::invalid_argument` for a name that is no id, or that an area has already.
[[nodiscard]] MemoryFile new_area(std::string_view name, const Catalogue& catalogue);

} // namespace ninefold::content

#pragma once

#include "json.hpp"

#include "ninefold/diku/model.hpp"

namespace ninefold::diku {

/// Without the family's colour codes, or anything that a terminal would obey. Lines are kept.
[[nodiscard]] std::string uncoloured(std::string_view text, Family family);
/// The same on one line, with single spaces.
[[nodiscard]] std::string one_line(std::string_view text, Family family);
/// A description, in pieces short enough to edit. Prose is unwrapped, so that it fits any
/// screen; a map, a sign or a verse keeps its lines. Null if it is blank.
[[nodiscard]] Json prose(std::string_view text, Family family);
/// A message that reads as this text.
[[nodiscard]] std::string as_markup(std::string_view text);
/// Runs of letters and digits, in lower case.
[[nodiscard]] std::vector<std::string> words_in(std::string_view text);

} // namespace ninefold::diku

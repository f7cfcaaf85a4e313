#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ninefold::text {

/// The columns that UTF-8 text takes on a terminal. A wide character or a joined emoji takes two,
/// and a combining mark or a colour code takes none.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// Breaks one line at spaces, with CR LF and then `indent` spaces, so that no part is wider than
/// `width`. A word is cut only when it is too wide for a line of its own.
[[nodiscard]] std::string wrapped(std::string_view line, std::size_t width, std::size_t indent = 0);

} // namespace ninefold::text

#pragma once

#include "ninefold/content/source.hpp"

namespace ninefold::content {

/// The offset of the first byte that is not valid UTF-8, or `npos`.
[[nodiscard]] std::size_t first_bad_byte(std::string_view text);

/// `offset`, moved back to the start of its character and held to the end of the text.
[[nodiscard]] std::size_t character_start(std::string_view text, std::size_t offset);

/// With a question mark for each bad byte and each control character but tab.
[[nodiscard]] std::string printable(std::string_view text);

struct Excerpt {
    std::string line;
    std::string caret;
};

[[nodiscard]] Excerpt excerpt_at(Place place);

/// Takes places in order and counts on from the last, because a whole file may be one line.
class ColumnCounter {
public:
    int column_of(Place place);

private:
    Place last_;
    int column_ = 1;
};

} // namespace ninefold::content

#include "ninefold/text/player_text.hpp"

#include "utf8.hpp"

namespace ninefold::text {
namespace {

constexpr std::int32_t escape = 0x1b;
constexpr std::int32_t control_sequence_introducer = 0x9b;

std::size_t skip_range(std::string_view text, std::size_t at, char low, char high) {
    while (at < text.size() && text[at] >= low && text[at] <= high) {
        ++at;
    }
    return at;
}

/// Parameters and then one final letter, as in the `1;31m` of a colour.
std::size_t control_sequence_length(std::string_view text) {
    const auto end = skip_range(text, 0, ' ', '?');
    return skip_range(text.substr(0, end + 1), end, '@', '~');
}

/// A window title or the like, up to its terminator. With none it is only text.
std::size_t control_string_length(std::string_view text) {
    const auto end = text.find_first_of("\a\x1b");
    return end == std::string_view::npos ? 0 : end;
}

/// How much of what follows an ESC belongs to it (ECMA-48).
std::size_t escape_length(std::string_view text) {
    if (text.starts_with('[')) {
        return 1 + control_sequence_length(text.substr(1));
    }
    if (text.find_first_of("]PX^_") == 0) {
        return 1 + control_string_length(text.substr(1));
    }
    const auto end = skip_range(text, 0, ' ', '/');
    return skip_range(text.substr(0, end + 1), end, '0', '~');
}

bool is_control(std::int32_t code) {
    const auto category = utf8proc_category(code);
    // Overrides of direction would reorder the words that follow on a reader's screen.
    const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || reorders;
}

} // namespace

PlayerText::PlayerText(std::string_view typed) {
    const std::size_t plain = skip_range(typed, 0, ' ', '~');
    text_ = typed.substr(0, plain);
    typed.remove_prefix(plain);
    while (!typed.empty()) {
        const CodePoint next = first_code_point(typed);
        const std::string_view bytes = typed.substr(0, next.bytes);
        typed.remove_prefix(next.bytes);
        if (next.value == not_utf8) {
            text_ += "\uFFFD";
        } else if (next.value == '\t') {
            text_ += ' ';
        } else if (next.value == escape) {
            typed.remove_prefix(escape_length(typed));
        } else if (next.value == control_sequence_introducer) {
            typed.remove_prefix(control_sequence_length(typed));
        } else if (!is_control(next.value)) {
            text_ += bytes;
        }
    }
}

} // namespace ninefold::text

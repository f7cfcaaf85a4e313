#include "ninefold/net/line.hpp"

#include "ninefold/net/protocol.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

namespace ninefold::net {
namespace {

/// The length of the escape sequence that starts `bytes`: ESC [ or ESC O, up to a final byte.
std::size_t escape_length(std::string_view bytes) {
    if (!bytes.starts_with("\x1b[") && !bytes.starts_with("\x1bO")) {
        return 1;
    }
    std::size_t length = 2;
    while (length < bytes.size() && bytes[length] >= '0' && bytes[length] <= '?') {
        ++length;
    }
    const bool finished = length < bytes.size() && bytes[length] >= '@' && bytes[length] <= '~';
    return finished ? length + 1 : length;
}

/// Separators and direction overrides count, since they rearrange what others read.
bool is_control(utf8proc_int32_t code) {
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace

std::string printable(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(bytes);
    }
    std::string text;
    while (!bytes.empty()) {
        utf8proc_int32_t code = 0;
        const auto decoded = utf8proc_iterate(
            reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
        std::size_t length = decoded > 0 ? static_cast<std::size_t>(decoded) : 1;
        if (decoded < 0) {
            text += "\uFFFD";
        } else if (code == '\x1b') {
            length = escape_length(bytes);
        } else if (code == '\t') {
            text += ' ';
        } else if (!is_control(code)) {
            text += bytes.substr(0, length);
        }
        bytes.remove_prefix(length);
    }
    return text;
}

std::optional<Line> LineEditor::feed(char byte) {
    const bool follows_cr = std::exchange(after_cr_, byte == '\r');
    if (follows_cr && (byte == '\n' || byte == '\0')) {
        return std::nullopt;
    }
    if (byte == '\r' || byte == '\n') {
        return std::exchange(line_, {});
    }
    if (byte == '\b' || byte == '\x7f') {
        erase_character();
    } else if (line_.bytes.size() == longest_line) {
        line_ = {.too_long = true};
    } else if (!line_.too_long) {
        line_.bytes += byte;
    }
    return std::nullopt;
}

void LineEditor::erase_character() {
    while (!line_.bytes.empty()) {
        const char last = line_.bytes.back();
        line_.bytes.pop_back();
        if (!continues_a_character(last)) {
            return;
        }
    }
}

} // namespace ninefold::net

#include "ninefold/text/wrap.hpp"

#include "utf8.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::text {
namespace {

/// A grapheme cluster or a colour code: something that a line cannot be broken inside.
struct Glyph {
    std::size_t bytes = 1;
    std::size_t columns = 1;
};

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// A terminal draws a cluster, such as a flag or a family of joined emoji, as one picture that is
/// at most two columns wide.
[[gnu::cold]] Glyph first_cluster(std::string_view text) {
    constexpr std::int32_t emoji_selector = 0xfe0f; // It widens the narrow symbol before it.
    CodePoint code = first_code_point(text);
    if (code.value == not_utf8) {
        return {};
    }
    std::size_t bytes = code.bytes;
    int columns = utf8proc_charwidth(code.value);
    for (std::int32_t state = 0; bytes < text.size(); bytes += code.bytes) {
        const CodePoint last = std::exchange(code, first_code_point(text.substr(bytes)));
        if (code.value == not_utf8 ||
            utf8proc_grapheme_break_stateful(last.value, code.value, &state)) {
            break;
        }
        columns += code.value == emoji_selector ? 1 : utf8proc_charwidth(code.value);
    }
    return {bytes, static_cast<std::size_t>(std::min(columns, 2))};
}

Glyph first_glyph(std::string_view text) {
    if (text.front() == '\x1b') {
        return {std::min(text.find('m'), text.size() - 1) + 1, 0};
    }
    const bool stands_alone = is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]));
    return stands_alone ? Glyph{} : first_cluster(text);
}

/// Whether each byte is a glyph of one column, as in most prose.
bool is_plain(std::string_view text) {
    unsigned char odd = 0;
    for (const char byte : text) {
        odd |= static_cast<unsigned char>(!is_ascii(byte) || byte == '\x1b');
    }
    return odd == 0;
}

/// How many bytes of `text` fit in `columns`; never none, so that wrapping always gets on.
std::size_t bytes_that_fit(std::string_view text, std::size_t columns) {
    if (is_plain(text.substr(0, columns + 1))) {
        return std::min(text.size(), std::max<std::size_t>(columns, 1));
    }
    std::size_t at = 0;
    for (std::size_t used = 0; at < text.size();) {
        const Glyph glyph = first_glyph(text.substr(at));
        if (used > 0 && glyph.columns > 0 && used + glyph.columns > columns) {
            break;
        }
        used += glyph.columns;
        at += glyph.bytes;
    }
    return at;
}

} // namespace

std::size_t display_width(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        const Glyph glyph = first_glyph(text);
        columns += glyph.columns;
        text.remove_prefix(glyph.bytes);
    }
    return columns;
}

std::string wrapped(std::string_view line, std::size_t width, std::size_t indent) {
    indent = std::min(indent, width / 2);
    std::string result;
    result.reserve(line.size() + 16);
    for (std::size_t room = width;; room = width - indent) {
        const auto fits = bytes_that_fit(line, room);
        if (fits == line.size()) {
            result += line;
            return result;
        }
        const auto space = line.rfind(' ', fits);
        const bool at_space =
            space != std::string_view::npos && space > line.find_first_not_of(' ');
        const auto end = at_space ? line.find_last_not_of(' ', space) + 1 : fits;
        result += line.substr(0, end);
        line.remove_prefix(std::min(line.find_first_not_of(' ', end), line.size()));
        if (!line.empty()) {
            result.append("\r\n").append(indent, ' ');
        }
    }
}

} // namespace ninefold::text

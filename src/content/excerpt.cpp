#include "excerpt.hpp"

#include "ninefold/text/wrap.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace ninefold::content {
namespace {

struct Character {
    /// Negative for a bad byte.
    utf8proc_int32_t code = -1;
    std::size_t size = 1;
};

Character first_character(std::string_view text) {
    utf8proc_int32_t code = -1;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{};
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Blank text that is as wide as `text` on a terminal.
std::string padding_for(std::string_view text) {
    std::string padding;
    for (auto tab = text.find('\t'); tab != std::string_view::npos; tab = text.find('\t')) {
        padding.append(text::display_width(text.substr(0, tab)), ' ').push_back('\t');
        text.remove_prefix(tab + 1);
    }
    return padding.append(text::display_width(text), ' ');
}

std::size_t line_start(Place place) {
    return static_cast<std::size_t>(place.source->line_around(place.offset).data() -
                                    place.source->text().data());
}

} // namespace

std::size_t first_bad_byte(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        if (static_cast<unsigned char>(text[offset]) < 0x80U && text[offset] != '\0') {
            ++offset;
            continue;
        }
        // A zero byte is legal UTF-8, but in a text file it means UTF-16.
        const Character next = first_character(text.substr(offset));
        if (next.code <= 0) {
            return offset;
        }
        offset += next.size;
    }
    return std::string_view::npos;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) {
        return text.size();
    }
    for (int step = 0; step < 3 && offset > 0 && continues_character(text[offset]); ++step) {
        --offset;
    }
    return offset;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const Character next = first_character(text);
        const bool control = next.code < ' ' || (next.code >= 0x7F && next.code < 0xA0);
        safe += control && next.code != '\t' ? "?" : text.substr(0, next.size);
        text.remove_prefix(next.size);
    }
    return safe;
}

Excerpt excerpt_at(Place place) {
    constexpr std::size_t widest = 110;
    constexpr std::size_t lead_in = 60;
    const std::string_view line = place.source->line_around(place.offset);
    const std::size_t at = std::min(place.offset - line_start(place), line.size());
    const bool cut_start = line.size() > widest && at > lead_in;
    const std::size_t from = cut_start ? character_start(line, at - lead_in) : 0;
    const std::size_t to = character_start(line, from + widest);

    const std::string before = (cut_start ? "..." : "") + printable(line.substr(from, at - from));
    const std::string after = printable(line.substr(at, to - at)) + (to < line.size() ? "..." : "");
    return {before + after, padding_for(before) + '^'};
}

int ColumnCounter::column_of(Place place) {
    const std::size_t start = line_start(place);
    if (last_.source != place.source || last_.offset < start || last_.offset > place.offset) {
        last_ = {place.source, start};
        column_ = 1;
    }
    for (const char byte : place.source->text().substr(last_.offset, place.offset - last_.offset)) {
        column_ += continues_character(byte) ? 0 : 1;
    }
    last_ = place;
    return column_;
}

} // namespace ninefold::content

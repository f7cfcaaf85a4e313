#include "ninefold/net/line.hpp"

#include "ninefold/net/protocol.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

namespace ninefold::net {
namespace {

bool is_line_end(char byte) {
    return byte == '\r' || byte == '\n';
}

bool is_one_character(std::string_view bytes) {
    utf8proc_int32_t code = 0;
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                            std::ssize(bytes), &code) == std::ssize(bytes);
}

/// A client that is not set to UTF-8 sends one byte for each character, as in Latin-1.
std::size_t last_character_size(std::string_view bytes) {
    constexpr std::size_t longest_character = 4;
    for (std::size_t size = std::min(bytes.size(), longest_character); size > 1; --size) {
        if (is_one_character(bytes.substr(bytes.size() - size))) {
            return size;
        }
    }
    return bytes.empty() ? 0 : 1;
}

} // namespace

std::optional<InputLine> LineEditor::feed(char byte) {
    const char previous = std::exchange(previous_, byte);
    const bool completes_pair =
        std::exchange(line_just_ended_, false) && is_line_end(byte) && byte != previous;
    if (completes_pair || (previous == '\r' && byte == '\0')) {
        return std::nullopt;
    }
    if (is_line_end(byte)) {
        line_just_ended_ = true;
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

std::optional<InputLine> LineEditor::feed(std::string_view& bytes) {
    std::optional<InputLine> line;
    for (; !line && !bytes.empty(); bytes.remove_prefix(1)) {
        line = feed(bytes.front());
    }
    return line;
}

void LineEditor::erase_character() {
    line_.bytes.resize(line_.bytes.size() - last_character_size(line_.bytes));
}

} // namespace ninefold::net

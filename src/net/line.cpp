#include "ninefold/net/line.hpp"

#include "ninefold/net/protocol.hpp"

#include <utility>

namespace ninefold::net {
namespace {

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace

std::optional<InputLine> LineEditor::feed(char byte) {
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

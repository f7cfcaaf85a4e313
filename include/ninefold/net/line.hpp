#pragma once

#include "ninefold/core/time.hpp"

#include <optional>
#include <string>

namespace ninefold::net {

struct InputLine {
    /// Exactly as sent, since every byte of a password counts.
    std::string bytes;
    /// It was longer than `longest_line`, and none of it was kept.
    bool too_long = false;
    /// Filled in by the connection.
    Instant arrived;
    /// A GMCP message, which waits its turn among the typed lines and shares their rate limit.
    bool is_gmcp = false;

    bool operator==(const InputLine&) const = default;
};

/// Gathers bytes into lines that end with CR LF, CR NUL, CR or LF, and applies backspaces.
class LineEditor {
public:
    std::optional<InputLine> feed(char byte);
    void erase_character();
    void erase_line() { line_ = {}; }

private:
    InputLine line_;
    bool after_cr_ = false;
};

} // namespace ninefold::net

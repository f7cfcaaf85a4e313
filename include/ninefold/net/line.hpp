#pragma once

#include "ninefold/core/fields.hpp"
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

    NINEFOLD_FIELDS(bytes, too_long, arrived, is_gmcp)
};

/// Gathers bytes into lines that end with CR LF, LF CR, CR NUL, CR or LF, and applies backspaces.
class LineEditor {
public:
    std::optional<InputLine> feed(char byte);

    /// Takes bytes off the front of `bytes` until a line is complete, or none are left.
    std::optional<InputLine> feed(std::string_view& bytes);
    /// Removes the last UTF-8 character, or one byte if the line does not end with valid UTF-8.
    void erase_character();
    void erase_line() { line_ = {}; }

    NINEFOLD_FIELDS(line_, previous_, line_just_ended_)

private:
    InputLine line_;
    char previous_ = 0;
    /// Whether the previous byte ended a line, so that this one may be the second of a pair.
    bool line_just_ended_ = false;
};

} // namespace ninefold::net

#pragma once

#include "ninefold/content/source.hpp"

namespace ninefold::content {

/// The first offset from `offset` on that is neither white space nor in a closed comment.
[[nodiscard]] std::size_t skip_blanks(std::string_view text, std::size_t offset);

/// The offset after the well-formed token that begins at `start`.
[[nodiscard]] std::size_t token_end(std::string_view text, std::size_t start);

/// How far the parser had come when it gave up.
struct SyntaxState {
    std::size_t last_token_end = 0;
    bool after_key = false;
    /// The bracket of the innermost list or object that is still open.
    Place container;
    bool has_items = false;
};

/// A fault of syntax, in the words of someone who edits the file by hand.
struct SyntaxFault {
    std::size_t offset = 0;
    std::string message;
    /// When the meaning is plain: text to write over the file at `offset`, which moves nothing.
    std::string mend;
};

[[nodiscard]] SyntaxFault explain_syntax(std::string_view text, const SyntaxState& state);

} // namespace ninefold::content

#pragma once

#include "ninefold/core/enum.hpp"

#include <span>
#include <string>

namespace ninefold::content {

enum class Severity { error, warning };
[[nodiscard]] constexpr auto enum_names(Severity) {
    return spelled("error", "warning");
}

/// One fault in a file. Lines and columns count from 1, and a column is one character.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    int line = 1;
    int column = 1;
    std::string message;
    /// What was probably meant, or nothing.
    std::string suggestion;
    /// The source line, cut down if it is long. Empty for a fault of the file as a whole.
    std::string excerpt;
    /// A caret under the fault, when printed below `excerpt`.
    std::string caret;
};

[[nodiscard]] std::size_t count(std::span<const Diagnostic> diagnostics, Severity severity);

/// `FILE:LINE:COLUMN: error: MESSAGE`, on one line and without the source.
[[nodiscard]] std::string headline(const Diagnostic& diagnostic);

/// Each headline with its source line and caret, as a compiler prints them.
[[nodiscard]] std::string to_text(std::span<const Diagnostic> diagnostics);

/// Such as "2 errors, 1 warning".
[[nodiscard]] std::string tally(std::span<const Diagnostic> diagnostics);

/// `{"errors": N, "warnings": N, "diagnostics": [...]}`
[[nodiscard]] std::string to_json(std::span<const Diagnostic> diagnostics);

} // namespace ninefold::content

#pragma once

#include "ninefold/core/enum.hpp"

#include <string>
#include <vector>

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

/// What a check found. Every fault is counted, but only the first thousand are listed.
struct Diagnostics {
    /// In order of file and position.
    std::vector<Diagnostic> listed;
    std::size_t errors = 0;
    std::size_t warnings = 0;

    [[nodiscard]] bool empty() const { return listed.empty(); }
    [[nodiscard]] std::size_t unlisted() const { return errors + warnings - listed.size(); }
};

/// `FILE:LINE:COLUMN: error: MESSAGE`, on one line and without the source.
[[nodiscard]] std::string headline(const Diagnostic& diagnostic);

/// Each headline with its source line and caret, as a compiler prints them.
[[nodiscard]] std::string to_text(const Diagnostics& diagnostics);

/// Such as "2 errors, 1 warning".
[[nodiscard]] std::string tally(const Diagnostics& diagnostics);

/// `{"errors": N, "warnings": N, "diagnostics": [...]}`
[[nodiscard]] std::string to_json(const Diagnostics& diagnostics);

} // namespace ninefold::content

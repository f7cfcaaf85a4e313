#include "ninefold/content/diagnostic.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ninefold::content {

std::size_t count(std::span<const Diagnostic> diagnostics, Severity severity) {
    return static_cast<std::size_t>(
        std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

std::string headline(const Diagnostic& diagnostic) {
    std::string line =
        fmt::format("{}:{}:{}: {}: {}", diagnostic.file, diagnostic.line, diagnostic.column,
                    name_of(diagnostic.severity), diagnostic.message);
    if (!diagnostic.suggestion.empty()) {
        line += fmt::format("; did you mean \"{}\"?", diagnostic.suggestion);
    }
    return line;
}

std::string to_text(std::span<const Diagnostic> diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += headline(diagnostic) + '\n';
        if (!diagnostic.excerpt.empty()) {
            // The margin is eight wide, so that tabs line up as they do in the file.
            const std::string number = fmt::format("{:>5}", diagnostic.line);
            text += fmt::format("{} | {}\n{:{}} | {}\n", number, diagnostic.excerpt, "",
                                number.size(), diagnostic.caret);
        }
    }
    return text;
}

std::string tally(std::span<const Diagnostic> diagnostics) {
    const auto counted = [&](Severity severity) {
        const std::size_t total = count(diagnostics, severity);
        return fmt::format("{} {}{}", total, name_of(severity), total == 1 ? "" : "s");
    };
    return counted(Severity::error) + ", " + counted(Severity::warning);
}

std::string to_json(std::span<const Diagnostic> diagnostics) {
    using nlohmann::ordered_json;
    ordered_json entries = ordered_json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        ordered_json entry = {{"severity", name_of(diagnostic.severity)},
                              {"file", diagnostic.file},
                              {"line", diagnostic.line},
                              {"column", diagnostic.column},
                              {"message", diagnostic.message}};
        if (!diagnostic.suggestion.empty()) {
            entry["suggestion"] = diagnostic.suggestion;
        }
        entries.push_back(std::move(entry));
    }
    const ordered_json all = {{"errors", count(diagnostics, Severity::error)},
                              {"warnings", count(diagnostics, Severity::warning)},
                              {"diagnostics", std::move(entries)}};
    return all.dump(2, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

} // namespace ninefold::content

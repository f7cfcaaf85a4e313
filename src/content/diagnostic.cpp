#include "ninefold/content/diagnostic.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ninefold::content {

std::string headline(const Diagnostic& diagnostic) {
    std::string line =
        fmt::format("{}:{}:{}: {}: {}", diagnostic.file, diagnostic.line, diagnostic.column,
                    name_of(diagnostic.severity), diagnostic.message);
    if (!diagnostic.suggestion.empty()) {
        line += fmt::format("; did you mean \"{}\"?", diagnostic.suggestion);
    }
    return line;
}

std::string to_text(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.listed) {
        text += headline(diagnostic) + '\n';
        if (!diagnostic.excerpt.empty()) {
            // The margin is eight wide, so that tabs line up as they do in the file.
            const std::string number = fmt::format("{:>5}", diagnostic.line);
            text += fmt::format("{} | {}\n{:{}} | {}\n", number, diagnostic.excerpt, "",
                                number.size(), diagnostic.caret);
        }
    }
    if (diagnostics.unlisted() > 0) {
        text += fmt::format("... and {} more; only the first {} faults are shown.\n",
                            diagnostics.unlisted(), diagnostics.listed.size());
    }
    return text;
}

std::string tally(const Diagnostics& diagnostics) {
    const auto counted = [](std::size_t total, Severity severity) {
        return fmt::format("{} {}{}", total, name_of(severity), total == 1 ? "" : "s");
    };
    return counted(diagnostics.errors, Severity::error) + ", " +
           counted(diagnostics.warnings, Severity::warning);
}

std::string to_json(const Diagnostics& diagnostics) {
    using nlohmann::ordered_json;
    ordered_json entries = ordered_json::array();
    for (const Diagnostic& diagnostic : diagnostics.listed) {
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
    const ordered_json all = {{"errors", diagnostics.errors},
                              {"warnings", diagnostics.warnings},
                              {"diagnostics", std::move(entries)}};
    return all.dump(2, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

} // namespace ninefold::content

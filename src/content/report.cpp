#include "ninefold/content/report.hpp"

#include "excerpt.hpp"

#include "ninefold/text/suggest.hpp"

#include <algorithm>
#include <fstream>
#include <tuple>

namespace ninefold::content {

const Source& Report::add_source(std::string name, std::string text) {
    return sources_.emplace_back(std::move(name), std::move(text));
}

const Source* Report::read_source(const std::filesystem::path& file) {
    std::error_code problem;
    const std::uintmax_t size = std::filesystem::file_size(file, problem);
    if (problem) {
        file_error(file.string(), "cannot read this file: " + problem.message());
        return nullptr;
    }
    if (size > largest_file) {
        file_error(file.string(), "the file is over 16 MiB; split it into smaller files");
        return nullptr;
    }
    std::string text(size, '\0');
    std::ifstream in(file, std::ios::binary);
    if (!in.read(text.data(), static_cast<std::streamsize>(size))) {
        file_error(file.string(), "cannot read this file; check its permissions");
        return nullptr;
    }
    return &add_source(file.string(), std::move(text));
}

void Report::error(Place place, std::string message, std::string suggestion) {
    faults_.push_back({place, Severity::error, std::move(message), std::move(suggestion)});
    ++errors_;
}

void Report::warning(Place place, std::string message, std::string suggestion) {
    faults_.push_back({place, Severity::warning, std::move(message), std::move(suggestion)});
}

void Report::file_error(std::string name, std::string message) {
    error({&add_source(std::move(name), {})}, std::move(message));
}

std::string Report::suggest(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longest_word = 100;
    if (word.size() > longest_word || !may_compare(candidates.size())) {
        return {};
    }
    return std::string(text::suggest(word, candidates).value_or(""));
}

bool Report::may_compare(std::size_t candidates) {
    if (candidates > comparisons_left_) {
        return false;
    }
    comparisons_left_ -= candidates;
    return true;
}

std::vector<Diagnostic> Report::diagnostics() const {
    const auto position = [](const Fault* fault) {
        return std::tie(fault->place.source->name(), fault->place.offset, fault->message);
    };
    std::vector<const Fault*> sorted;
    sorted.reserve(faults_.size());
    for (const Fault& fault : faults_) {
        sorted.push_back(&fault);
    }
    std::ranges::sort(sorted, {}, position);
    sorted.erase(std::ranges::unique(sorted, {}, position).begin(), sorted.end());

    std::vector<Diagnostic> all;
    ColumnCounter columns;
    for (const Fault* fault : sorted) {
        Excerpt excerpt = excerpt_at(fault->place);
        all.push_back({.severity = fault->severity,
                       .file = printable(fault->place.source->name()),
                       .line = fault->place.line(),
                       .column = columns.column_of(fault->place),
                       .message = printable(fault->message),
                       .suggestion = printable(fault->suggestion),
                       .excerpt = std::move(excerpt.line),
                       .caret = std::move(excerpt.caret)});
    }
    return all;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string_view kept = text.substr(0, character_start(text, longest));
    return '"' + printable(kept) + (kept.size() < text.size() ? "...\"" : "\"");
}

} // namespace ninefold::content

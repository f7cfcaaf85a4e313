#include "ninefold/content/report.hpp"

#include "excerpt.hpp"

#include "ninefold/text/suggest.hpp"

#include <algorithm>
#include <fstream>
#include <tuple>

namespace ninefold::content {

const Source& Report::add_source(std::string name, std::string text) {
    source_bytes_ += text.size();
    memory_.allow_for_file(text.size());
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
    if (source_bytes_ + size > largest_folder) {
        file_error(file.string(), "with this file the data would be over 256 MiB in all");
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

bool Report::Fault::operator<(const Fault& other) const {
    return std::tie(priority, place.source->name(), place.offset, message) <
           std::tie(other.priority, other.place.source->name(), other.place.offset, other.message);
}

// Entries that inherit one bad value each report it at the same place, and that is one fault.
void Report::add(Fault fault) {
    std::size_t& total = fault.priority == Priority::warning ? warnings_ : errors_;
    total += faults_.insert(std::move(fault)).second ? 1 : 0;
    if (faults_.size() > most_listed_faults) {
        faults_.erase(std::prev(faults_.end()));
    }
}

void Report::error(Place place, std::string message, std::string suggestion) {
    add({Priority::error, place, std::move(message), std::move(suggestion)});
}

void Report::warning(Place place, std::string message, std::string suggestion) {
    add({Priority::warning, place, std::move(message), std::move(suggestion)});
}

void Report::stopped_by(const TooLarge& fault) {
    add({Priority::fatal, fault.place, fault.what()});
}

void Report::file_error(std::string name, std::string message) {
    error({&add_source(std::move(name), {})}, std::move(message));
}

std::string Report::suggest(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longest_word = 100;
    // The work of comparing two words grows with the square of their length.
    const std::size_t effort = 1 + (word.size() * word.size() / 256);
    if (word.size() > longest_word || !may_compare(candidates.size() * effort)) {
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

Diagnostics Report::diagnostics() const {
    const auto position = [](const Fault* fault) {
        return std::tie(fault->place.source->name(), fault->place.offset, fault->message);
    };
    std::vector<const Fault*> sorted;
    sorted.reserve(faults_.size());
    for (const Fault& fault : faults_) {
        sorted.push_back(&fault);
    }
    std::ranges::sort(sorted, {}, position);

    Diagnostics all{.errors = errors_, .warnings = warnings_};
    ColumnCounter columns;
    for (const Fault* fault : sorted) {
        Excerpt excerpt = excerpt_at(fault->place);
        const bool warns = fault->priority == Priority::warning;
        all.listed.push_back({.severity = warns ? Severity::warning : Severity::error,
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

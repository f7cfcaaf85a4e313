#include "ninefold/diku/report.hpp"

#include <fmt/format.h>

#include <array>

namespace ninefold::diku {

std::string Place::text() const {
    return fmt::format("{}:{}", file, line);
}

void Report::broken(std::string what, const Place& place, std::string detail) {
    kinds_[{Fate::Broken, std::move(what)}].insert({place, std::move(detail)});
}

void Report::left_out(std::string what, const Place& place, std::string detail) {
    kinds_[{Fate::LeftOut, std::move(what)}].insert({place, std::move(detail)});
}

void Report::approximated(std::string what, const Place& place, std::string detail) {
    kinds_[{Fate::Approximated, std::move(what)}].insert({place, std::move(detail)});
}

std::string Report::to_text(std::size_t most_cases) const {
    std::string text;
    for (const auto& [kind, cases] : kinds_) {
        text += fmt::format("{}: {} ({})\n", name_of(kind.fate), kind.what, cases.size());
        std::size_t listed = 0;
        for (const auto& [place, detail] : cases) {
            if (listed++ == most_cases) {
                break;
            }
            text += fmt::format("    {}{}{}\n", place.text(), detail.empty() ? "" : ": ", detail);
        }
    }
    return text;
}

std::string_view name_of(Report::Fate fate) {
    constexpr std::array<std::string_view, 3> names{"broken", "left out", "approximated"};
    return names.at(static_cast<std::size_t>(fate));
}

} // namespace ninefold::diku

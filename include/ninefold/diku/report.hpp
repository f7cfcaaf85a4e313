#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>

namespace ninefold::diku {

/// A line of a source file, whose name is relative to the world's folder.
struct Place {
    std::string file;
    int line = 0;

    auto operator<=>(const Place&) const = default;
    /// `FILE:LINE`
    [[nodiscard]] std::string text() const;
};

/// Ends an import, with nothing written.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// All that did not come across as it was, by kind.
class Report {
public:
    enum class Fate { Broken, LeftOut, Approximated };

    struct Kind {
        Fate fate = Fate::Broken;
        std::string what;

        auto operator<=>(const Kind&) const = default;
    };

    struct Case {
        Place place;
        /// What sets it apart from others of its kind. It may be empty.
        std::string detail;

        auto operator<=>(const Case&) const = default;
    };

    void broken(std::string what, const Place& place, std::string detail = {});
    void left_out(std::string what, const Place& place, std::string detail = {});
    void approximated(std::string what, const Place& place, std::string detail = {});

    [[nodiscard]] const std::map<Kind, std::set<Case>>& kinds() const { return kinds_; }
    /// Each kind with its count, and at most so many of its cases.
    [[nodiscard]] std::string to_text(std::size_t most_cases) const;

private:
    std::map<Kind, std::set<Case>> kinds_;
};

[[nodiscard]] std::string_view name_of(Report::Fate fate);

} // namespace ninefold::diku

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {

/// The text of one file, without its byte order mark.
class Source {
public:
    Source(std::string name, std::string text);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string_view text() const { return text_; }
    /// Counts from 1.
    [[nodiscard]] int line_of(std::size_t offset) const;
    /// The line that holds `offset`, without its ending.
    [[nodiscard]] std::string_view line_around(std::size_t offset) const;

private:
    std::string name_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_;
};

/// A byte in a source, which must outlive it.
struct Place {
    const Source* source = nullptr;
    std::size_t offset = 0;

    [[nodiscard]] explicit operator bool() const { return source != nullptr; }
    [[nodiscard]] int line() const { return source->line_of(offset); }
    /// `FILE:LINE`
    [[nodiscard]] std::string text() const;
};

} // namespace ninefold::content

#pragma once

#include "ninefold/diku/read.hpp"

#include <cstdint>

namespace ninefold::diku {

/// Spoils one record. Reading goes on at the next.
struct Broken {
    std::string why;
};

using Fields = std::vector<std::string_view>;

/// A whole number, or a sum such as `1|2|4`, kept within a thousand million of 0.
[[nodiscard]] int to_number(std::string_view field);
[[nodiscard]] bool is_number(std::string_view field);
/// The mean of dice such as `2d6+3`.
[[nodiscard]] double mean_of_dice(std::string_view field);
/// The word at an index in a list of words, or else the number itself.
[[nodiscard]] std::string word_at(std::string_view words, int index);

/// Reads one file, and throws `Broken` at whatever is not what was asked for.
class Cursor {
public:
    /// Circle and the others differ in where a string ends, and in the letters of flags.
    Cursor(const SourceFile& file, bool is_circle)
        : file_(&file), rest_(file.text), is_circle_(is_circle) {}

    /// The next character that is not a space, or 0 at the end. It does not move.
    [[nodiscard]] char peek() const;
    /// The rest of the next line that is not blank. It does not move.
    [[nodiscard]] std::string_view peek_line() const;
    /// Where that line is.
    [[nodiscard]] Place place() const;

    char letter();
    std::string_view word();
    std::string_view line();
    /// The words of the next line, and of those after it while there are fewer than `least`.
    /// Quotes hold words together, and comment lines are passed over.
    Fields fields(std::size_t least);
    /// A string that ends with a `~`.
    std::string text();

    /// Adds the names of a field's bits, which `names` lists in order. `-` is one of no interest.
    void add_flags(Flags& flags, std::string_view field, std::string_view names) const;

    /// The refusal of a file that ends too soon.
    [[nodiscard]] Refusal cut_off() const;

private:
    std::string_view take(std::size_t count);
    [[nodiscard]] std::string_view spaces() const;

    const SourceFile* file_;
    std::string_view rest_;
    int line_ = 1;
    bool at_line_start_ = true;
    bool is_circle_;
};

} // namespace ninefold::diku

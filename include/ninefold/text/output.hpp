#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/text/colour.hpp"

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace ninefold::text {

/// What a reader's screen can show.
struct Terminal {
    bool colour = true;
    /// In columns; 0 leaves wrapping to the client.
    std::size_t width = 80;
    /// In lines; 0 when it is not known, and then nothing is paged.
    std::size_t height = 0;
    Palette palette = Palette::basic;
    /// The text is heard, so it has no indents, padding or columns.
    bool screen_reader = false;

    auto operator<=>(const Terminal&) const = default;

    NINEFOLD_FIELDS(colour, width, height, palette, screen_reader)
};

/// Bytes on their way to one terminal: coloured, wrapped, and with CR LF line ends.
/// Words go straight into the buffer; only a line that turns out too long is looked at again.
class Output {
public:
    Terminal terminal;

    /// Adds to the current line. A newline in `words` ends it; nothing else is special.
    Output& write(std::string_view words, Colour colour = Colour::plain);
    /// Adds spaces up to `column`, and always at least one.
    /// A screen reader gets `spoken` instead, and only if there are words on both sides of it.
    Output& tab_to(std::size_t column, std::string_view spoken = ", ");
    /// Adds a divider, such as " | ". A screen reader gets a comma instead.
    Output& divide(std::string_view divider);

    /// Whether these words could be added without the line having to wrap.
    [[nodiscard]] bool has_room_for(std::string_view words) const;

    /// Wraps the line, with `indent` spaces before each part after the first.
    void end_line(std::size_t indent = 0);
    void end_unwrapped_line();
    void line(std::string_view words = {}, Colour colour = Colour::plain);
    /// Copies finished lines that were written for the same terminal.
    void append_lines(const Output& lines) { append_lines(lines.bytes_); }
    void append_lines(std::string_view lines);
    /// Takes back the finished lines that were written since `size()` was `start`.
    std::string take_lines_from(std::size_t start);

    void clear();
    [[nodiscard]] bool empty() const { return bytes_.empty(); }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    /// Makes room at once, for a writer that knows roughly how much is coming.
    void reserve(std::size_t bytes) { bytes_.reserve(bytes); }
    /// Gives everything, an unfinished line (a prompt) as it stands, and keeps no memory back.
    std::string take();

    NINEFOLD_FIELDS(terminal, bytes_, line_start_, colour_, pause_)

private:
    void append(std::string_view words, Colour colour);
    void append_spoken(std::string_view words, Colour colour);
    void switch_to(Colour colour);

    std::string bytes_;
    std::size_t line_start_ = 0;
    Colour colour_ = Colour::plain;
    /// For a screen reader: what goes before the line's next word.
    std::string pause_;
};

} // namespace ninefold::text

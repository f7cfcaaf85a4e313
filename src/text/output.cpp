#include "ninefold/text/output.hpp"

#include "ninefold/text/wrap.hpp"

namespace ninefold::text {
namespace {

// Blue is the bright one, since the dark one is unreadable on black in most terminals.
constexpr EnumMap<Colour, std::string_view> ansi_codes{{"\x1b[0m", "\x1b[1m", "\x1b[90m",
                                                        "\x1b[31m", "\x1b[32m", "\x1b[33m",
                                                        "\x1b[94m", "\x1b[35m", "\x1b[36m"}};

// A terminal's theme does not adjust these, so they are middle tones that read on dark and light.
constexpr EnumMap<Colour, std::string_view> indexed_codes{
    {"\x1b[0m", "\x1b[1m", "\x1b[38;5;244m", "\x1b[38;5;203m", "\x1b[38;5;71m", "\x1b[38;5;178m",
     "\x1b[38;5;69m", "\x1b[38;5;170m", "\x1b[38;5;37m"}};
constexpr EnumMap<Colour, std::string_view> true_codes{
    {"\x1b[0m", "\x1b[1m", "\x1b[38;2;134;139;148m", "\x1b[38;2;240;84;79m", "\x1b[38;2;84;176;96m",
     "\x1b[38;2;212;160;36m", "\x1b[38;2;92;142;245m", "\x1b[38;2;200;104;216m",
     "\x1b[38;2;36;172;184m"}};

constexpr EnumMap<Palette, const EnumMap<Colour, std::string_view>*> codes_for{
    {&ansi_codes, &indexed_codes, &true_codes}};

} // namespace

Output& Output::write(std::string_view words, Colour colour) {
    for (auto end = words.find('\n'); end != std::string_view::npos; end = words.find('\n')) {
        append(words.substr(0, end), colour);
        end_line();
        words.remove_prefix(end + 1);
    }
    append(words, colour);
    return *this;
}

Output& Output::tab_to(std::size_t column, std::string_view spoken) {
    if (terminal.screen_reader) {
        pause_ = spoken;
        return *this;
    }
    const auto used = display_width(std::string_view{bytes_}.substr(line_start_));
    bytes_.append(used < column ? column - used : 1, ' ');
    return *this;
}

Output& Output::divide(std::string_view divider) {
    return terminal.screen_reader ? tab_to(0) : write(divider);
}

bool Output::has_room_for(std::string_view words) const {
    const auto line = std::string_view{bytes_}.substr(line_start_);
    return terminal.width == 0 || line.size() + words.size() <= terminal.width ||
           display_width(line) + display_width(words) <= terminal.width;
}

void Output::end_line(std::size_t indent) {
    // No character is wider than its bytes are many, so most lines need no measuring.
    const auto line = std::string_view{bytes_}.substr(line_start_);
    if (terminal.width > 0 && line.size() > terminal.width) {
        bytes_.replace(line_start_, line.size(),
                       wrapped(line, terminal.width, terminal.screen_reader ? 0 : indent));
    }
    end_unwrapped_line();
}

void Output::end_unwrapped_line() {
    switch_to(Colour::plain);
    bytes_ += "\r\n";
    line_start_ = bytes_.size();
}

void Output::line(std::string_view words, Colour colour) {
    write(words, colour).end_line();
}

void Output::append_lines(std::string_view lines) {
    bytes_ += lines;
    line_start_ = bytes_.size();
}

std::string Output::take_lines_from(std::size_t start) {
    std::string lines = bytes_.substr(start);
    bytes_.resize(start);
    line_start_ = start;
    return lines;
}

void Output::clear() {
    bytes_.clear();
    pause_.clear();
    line_start_ = 0;
    colour_ = Colour::plain;
}

std::string Output::take() {
    switch_to(Colour::plain);
    if (terminal.screen_reader && bytes_.size() > line_start_) {
        bytes_ += pause_;
    }
    std::string taken = std::move(bytes_);
    clear();
    return taken;
}

void Output::append(std::string_view words, Colour colour) {
    const Colour shown = terminal.colour ? colour : Colour::plain;
    if (terminal.screen_reader) {
        append_spoken(words, shown);
    } else if (!words.empty()) {
        switch_to(shown);
        bytes_ += words;
    }
}

// A run of spaces becomes one, and a line neither starts nor ends with any.
void Output::append_spoken(std::string_view words, Colour colour) {
    for (const char letter : words) {
        if (letter != ' ') {
            bytes_ += bytes_.size() > line_start_ ? std::string_view{pause_} : std::string_view{};
            pause_.clear();
            switch_to(colour);
            bytes_ += letter;
        } else if (pause_.empty()) {
            pause_ = " ";
        }
    }
}

void Output::switch_to(Colour colour) {
    if (colour == colour_) {
        return;
    }
    if (colour != Colour::plain && (colour_ == Colour::bold || colour == Colour::bold) &&
        colour_ != Colour::plain) {
        bytes_ += ansi_codes[Colour::plain]; // Bold adds to a colour; it does not replace one.
    }
    bytes_ += (*codes_for[terminal.palette])[colour];
    colour_ = colour;
}

} // namespace ninefold::text

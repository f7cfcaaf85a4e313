#include "ninefold/text/output.hpp"

#include "ninefold/text/wrap.hpp"

namespace ninefold::text {
namespace {

// Blue is the bright one, since the dark one is unreadable on black in most terminals.
constexpr EnumMap<Colour, std::string_view> ansi_codes{{"\x1b[0m", "\x1b[1m", "\x1b[90m",
                                                        "\x1b[31m", "\x1b[32m", "\x1b[33m",
                                                        "\x1b[94m", "\x1b[35m", "\x1b[36m"}};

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

Output& Output::tab_to(std::size_t column) {
    const auto used = display_width(std::string_view{bytes_}.substr(line_start_));
    bytes_.append(used < column ? column - used : 1, ' ');
    return *this;
}

void Output::end_line(std::size_t indent) {
    // No character is wider than its bytes are many, so most lines need no measuring.
    const auto line = std::string_view{bytes_}.substr(line_start_);
    if (terminal.width > 0 && line.size() > terminal.width) {
        bytes_.replace(line_start_, line.size(), wrapped(line, terminal.width, indent));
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

void Output::append_lines(const Output& lines) {
    bytes_ += lines.bytes_;
    line_start_ = bytes_.size();
}

void Output::clear() {
    bytes_.clear();
    line_start_ = 0;
    colour_ = Colour::plain;
}

void Output::drain_into(std::string& sink) {
    switch_to(Colour::plain);
    sink += bytes_;
    clear();
}

std::string Output::take() {
    std::string taken;
    drain_into(taken);
    return taken;
}

void Output::append(std::string_view words, Colour colour) {
    if (!words.empty()) {
        switch_to(terminal.colour ? colour : Colour::plain);
        bytes_ += words;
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
    bytes_ += ansi_codes[colour];
    colour_ = colour;
}

} // namespace ninefold::text

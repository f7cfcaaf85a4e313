#include "syntax.hpp"

#include "ninefold/content/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace ninefold::content {
namespace {

constexpr std::array<std::string_view, 5> curly_quotes{"“", "”", "‘", "’", "„"};
constexpr const char* curly_quote_message = "curly quotes are not JSON; use straight quotes (\")";
constexpr std::string_view word_endings = " \t\r\n,:[]{}\"/";

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t number_end(std::string_view text, std::size_t at) {
    const auto take = [&](std::string_view letters) {
        const bool found = at < text.size() && letters.find(text[at]) != std::string_view::npos;
        at += found ? 1 : 0;
        return found;
    };
    const auto take_digits = [&] {
        while (at < text.size() && is_digit(text[at])) {
            ++at;
        }
    };
    take("-");
    if (!take("0")) {
        take_digits();
    }
    if (take(".")) {
        take_digits();
    }
    if (take("eE")) {
        take("+-");
        take_digits();
    }
    return at;
}

bool starts_curly(std::string_view text) {
    return std::ranges::any_of(curly_quotes, [&](auto mark) { return text.starts_with(mark); });
}

std::string_view rest_of_line(std::string_view text, std::size_t offset) {
    return text.substr(offset, text.find_first_of("\r\n", offset) - offset);
}

/// Text that opens with a curly quote is mended when a double quote of any sort closes it.
SyntaxFault curly_quote_slip(std::string_view text, std::size_t at) {
    SyntaxFault slip{at, curly_quote_message};
    const std::string_view line = rest_of_line(text, at);
    constexpr std::size_t mark = curly_quotes[0].size();
    const std::size_t close = std::min(line.find("”", mark), line.find('"'));
    if (close != std::string_view::npos) {
        slip.mend = fmt::format("  \"{}{}", line.substr(mark, close - mark),
                                line[close] == '"' ? "\"" : "\"  ");
    }
    return slip;
}

std::optional<SyntaxFault> slip_in_text(std::string_view text, std::size_t at) {
    const std::string_view line = rest_of_line(text, at);
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i] == '"') {
            return std::nullopt;
        }
        if (line[i] == '\t') {
            return SyntaxFault{at + i, "a tab inside text must be written \\t", " "};
        }
        if (static_cast<unsigned char>(line[i]) < ' ') {
            return SyntaxFault{at + i, "a control character is not allowed inside text", " "};
        }
        const bool escapes = line[i] == '\\';
        i += escapes ? 1 : 0;
        if (escapes && i < line.size() &&
            std::string_view("\"\\/bfnrtu").find(line[i]) == std::string_view::npos) {
            return SyntaxFault{at + i - 1, "a backslash inside text must be written \\\\", "/"};
        }
    }
    if (const std::size_t curly = line.find("”"); curly != std::string_view::npos) {
        return SyntaxFault{at + curly, curly_quote_message, "\"  "};
    }
    return SyntaxFault{at, "this text has no closing quote on its line"};
}

/// Text that was meant to end at a curly quote runs on to the next straight one.
std::optional<SyntaxFault> closed_by_curly_quote(std::string_view text, std::size_t token_end) {
    if (token_end < 2 || text[token_end - 1] != '"') {
        return std::nullopt;
    }
    const std::size_t start = text.rfind('"', token_end - 2);
    const std::string_view inside = text.substr(start, token_end - start);
    const std::size_t curly = inside.rfind("”");
    if (curly == std::string_view::npos || inside.find("“") != std::string_view::npos) {
        return std::nullopt;
    }
    return SyntaxFault{start + curly, curly_quote_message, "\"  "};
}

/// A fault in the token itself, whatever was expected there.
std::optional<SyntaxFault> slip_in_token(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (starts_curly(rest)) {
        return curly_quote_slip(text, at);
    }
    if (rest.starts_with('\'')) {
        return SyntaxFault{at, "single quotes are not JSON; use double quotes (\")"};
    }
    if (rest.starts_with("/*")) {
        return SyntaxFault{at, "this comment is never closed with */"};
    }
    if (rest.starts_with('#')) {
        return SyntaxFault{at, "a comment starts with //, not #",
                           std::string(rest_of_line(text, at).size(), ' ')};
    }
    if (rest.starts_with("\u00A0")) {
        return SyntaxFault{at, "a no-break space is not JSON; use an ordinary space", "  "};
    }
    return rest.starts_with('"') ? slip_in_text(text, at) : std::nullopt;
}

std::string_view word_at(std::string_view text, std::size_t at) {
    return text.substr(at, text.find_first_of(word_endings, at + 1) - at);
}

SyntaxFault bad_key(std::string_view text, std::size_t at) {
    if (word_endings.find(text[at]) != std::string_view::npos) {
        return {at, fmt::format("expected a key in double quotes, not '{}'", text[at])};
    }
    return {at, fmt::format("a key must be in double quotes: {}", quote(word_at(text, at)))};
}

SyntaxFault bad_value(std::string_view text, std::size_t at) {
    if (word_endings.find(text[at]) != std::string_view::npos) {
        return {at, fmt::format("expected a value before '{}'", text[at])};
    }
    const std::string_view word = word_at(text, at);
    if (is_digit(word[0]) || word[0] == '-' || word[0] == '+' || word[0] == '.') {
        return {at, fmt::format("{} is not a number that JSON can hold; write one like 12, -3 "
                                "or 0.5",
                                quote(word))};
    }
    return {at, fmt::format("{} is not a value; text goes in double quotes, and true, false and "
                            "null are in lower case",
                            quote(word))};
}

/// Something other than a comma or the closing bracket follows an item.
SyntaxFault bad_separator(std::string_view text, std::size_t at, const SyntaxState& state,
                          char closer) {
    const std::size_t end = state.last_token_end;
    if (text[at] == '}' || text[at] == ']' || text[at] == ':') {
        return {at, fmt::format("expected ',' or '{}' for the '{}' on line {}, not '{}'", closer,
                                text[state.container.offset], state.container.line(), text[at])};
    }
    if (at == end && is_digit(text[end - 1]) &&
        word_endings.find(text[at]) == std::string_view::npos) {
        return bad_value(text, text.find_last_of(word_endings, at) + 1);
    }
    if (at == end && text[end - 1] == '"' && text[at] != '"') {
        return {end - 1, "this quote ends the text early; write \\\" for a quote inside text, or "
                         "look for a missing quote before it"};
    }
    const bool room_for_comma = at > end && text[end] != '/';
    const bool item_follows = text[at] == '"' || closer == ']';
    return {end, "a comma is missing here", room_for_comma && item_follows ? "," : ""};
}

} // namespace

std::size_t skip_blanks(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        const char letter = text[offset];
        if (letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r') {
            ++offset;
        } else if (letter == '/' && text.substr(offset, 2) == "//") {
            offset += rest_of_line(text, offset).size();
        } else if (letter == '/' && text.substr(offset, 2) == "/*" &&
                   text.find("*/", offset + 2) != std::string_view::npos) {
            offset = text.find("*/", offset + 2) + 2;
        } else {
            break;
        }
    }
    return offset;
}

std::size_t token_end(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    switch (text[start]) {
    case '"':
        while (text[at] != '"') {
            at += text[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    case 't':
    case 'n': return start + 4;
    case 'f': return start + 5;
    case '[':
    case ']':
    case '{':
    case '}': return at;
    default: break;
    }
    return number_end(text, start);
}

SyntaxFault explain_syntax(std::string_view text, const SyntaxState& state) {
    const bool in_object = state.container && text[state.container.offset] == '{';
    const char closer = in_object ? '}' : ']';
    const std::size_t next = skip_blanks(text, state.last_token_end);
    const char separator = state.after_key ? ':' : ',';
    const bool needs_separator = state.after_key || state.has_items;
    const bool separated = needs_separator && next < text.size() && text[next] == separator;
    const std::size_t at = separated ? skip_blanks(text, next + 1) : next;

    if (at == text.size()) {
        return {state.container.offset,
                fmt::format("the file ends before this is closed with '{}'", closer)};
    }
    if (!state.container && state.last_token_end > 0) {
        return {at, "there is more here after the end of the JSON; is a bracket closed too soon?"};
    }
    if (separated && !state.after_key && text[at] == closer) {
        return {next, fmt::format("trailing comma before '{}'; remove it", closer), " "};
    }
    const bool glued = needs_separator && at == state.last_token_end;
    if (const auto slip = slip_in_token(text, at); slip && (!glued || text[at] != '"')) {
        return *slip;
    }
    if (needs_separator && !separated) {
        if (auto slip = closed_by_curly_quote(text, state.last_token_end)) {
            return *slip;
        }
        return state.after_key ? SyntaxFault{at, "expected ':' after the key"}
                               : bad_separator(text, at, state, closer);
    }
    if (text[at] == '"') {
        return {at, "this text has a bad \\u escape"};
    }
    return in_object && !state.after_key ? bad_key(text, at) : bad_value(text, at);
}

} // namespace ninefold::content

#include "prose.hpp"

#include "ninefold/core/joined.hpp"
#include "ninefold/text/player_text.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <cctype>

namespace ninefold::diku {

namespace {

bool is_word_letter(char one) {
    const auto byte = static_cast<unsigned char>(one);
    return byte >= 0x80U || std::isalnum(byte) != 0;
}

/// The length of the colour code that `text` begins with, or 0.
std::size_t code_length(std::string_view text, Family family) {
    const std::string_view codes = family == Family::Circle
                                       ? "nNdDrRgGyYbBmMcCwWkKoOpPaAjJlLtTvVu01234567-_=*"
                                       : "xrgybmcwdRGYBMCWD*-";
    if (text.size() < 2) {
        return 0;
    }
    if (family == Family::Circle && text[1] == '[' && text.find(']') < 10) {
        return text.find(']') + 1;
    }
    return codes.find(text[1]) != std::string_view::npos ? 2 : 0;
}

/// Whether the `@` at the start of `text` is followed by a host's name.
bool is_address(std::string_view text) {
    const auto end = std::ranges::find_if_not(text.substr(1, 64), is_word_letter) - text.begin();
    const std::string_view after = text.substr(static_cast<std::size_t>(end));
    return end > 2 && after.size() > 2 && after[0] == '.' && is_word_letter(after[1]);
}

/// tbaMUD takes a tab for an `@`, but older builders indented with it.
bool is_indent(std::string_view before, std::string_view text) {
    return before.empty() && text.size() > 2 &&
           (text[2] == ' ' || (text[2] >= 'a' && text[2] <= 'z'));
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

/// Whether its spaces or its symbols are there to be looked at.
bool is_drawn(std::string_view line) {
    constexpr std::size_t deepest_indent = 8;
    const std::string_view inner = text::trimmed(line);
    const auto symbols = static_cast<std::size_t>(std::ranges::count_if(inner, [](char one) {
        return !is_word_letter(one) &&
               std::string_view(" .,'\"!?").find(one) == std::string_view::npos;
    }));
    for (std::size_t gap = inner.find("   "); gap != std::string_view::npos;
         gap = inner.find("   ", gap + 1)) {
        if (std::string_view(".!?").find(inner[gap - 1]) == std::string_view::npos) {
            return true;
        }
    }
    return !inner.empty() &&
           (line.size() - inner.size() > deepest_indent || 4 * symbols > inner.size() ||
            inner.front() == '|' || inner.back() == '|');
}

/// Whether the break between two lines is only where an editor wrapped them.
bool runs_on(std::string_view line, std::string_view next) {
    constexpr std::size_t usual_margin = 62;
    constexpr std::size_t narrow_margin = 45;
    if (line.empty() || next.empty() || is_drawn(line) || is_drawn(next)) {
        return false;
    }
    const std::string_view word = text::first_word(next).word;
    const bool in_mid_sentence = !word.empty() && word[0] >= 'a' && word[0] <= 'z';
    return (in_mid_sentence || !next.starts_with("  ")) &&
           line.size() + word.size() >= (in_mid_sentence ? narrow_margin : usual_margin);
}

/// Lines that run on, as one.
struct Block {
    std::string text;
    bool is_prose = false;
    bool follows_gap = false;
};

std::vector<Block> blocks_of(const std::vector<std::string_view>& lines) {
    constexpr std::size_t long_line = 60;
    std::vector<Block> blocks;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        if (index > 0 && runs_on(lines[index - 1], line)) {
            blocks.back().text.append(" ").append(line);
            blocks.back().is_prose = true;
        } else if (!line.empty()) {
            blocks.push_back({std::string(line),
                              !is_drawn(line) && (line.size() >= long_line || lines.size() == 1),
                              !blocks.empty() && lines[index - 1].empty()});
        }
    }
    return blocks;
}

void add_wrapped(Json& pieces, std::string_view paragraph) {
    constexpr std::size_t widest = 86;
    std::string piece;
    for (const std::string_view word : text::split_words(paragraph)) {
        if (!piece.empty() && piece.size() + word.size() >= widest) {
            pieces.push_back(std::exchange(piece, {}));
        }
        piece.append(piece.empty() ? "" : " ").append(word);
    }
    pieces.push_back(std::move(piece));
}

} // namespace

std::string uncoloured(std::string_view text, Family family) {
    constexpr std::size_t tab = 8;
    const char mark = family == Family::Circle ? '@' : '{';
    if (std::ranges::all_of(text, [mark](char one) {
            return one == '\n' || (one >= ' ' && one <= '~' && one != mark);
        })) {
        return std::string(text);
    }
    std::string all;
    std::string line;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char one = text.front();
        if (one == '\n') {
            all.append(text::PlayerText{std::exchange(line, {})}.view()) += '\n';
        } else if (const std::size_t code =
                       one == '\t' && family == Family::Circle && !is_indent(line, text)
                           ? code_length(text, family)
                           : 0) {
            text.remove_prefix(code - 1);
        } else if (one == '\t') {
            line.append(tab - line.size() % tab, ' ');
        } else if (one == mark && text.size() > 1 && text[1] == mark) {
            line += mark;
            text.remove_prefix(1);
        } else if (const std::size_t length =
                       one == mark && !is_address(text) ? code_length(text, family) : 0) {
            text.remove_prefix(length - 1);
        } else {
            line += one;
        }
    }
    return all.append(text::PlayerText{line}.view());
}

std::string one_line(std::string_view text, Family family) {
    std::string plain = uncoloured(text, family);
    std::ranges::replace(plain, '\n', ' ');
    return joined(text::split_words(plain), " ");
}

Json prose(std::string_view text, Family family) {
    const std::string plain = uncoloured(text, family);
    Json pieces;
    bool after_prose = false;
    for (const Block& block : blocks_of(lines_of(plain))) {
        const bool is_paragraph = block.follows_gap || (after_prose && block.is_prose);
        if (is_paragraph) {
            pieces.push_back("");
        } else if (!pieces.empty()) {
            pieces.back().get_ref<std::string&>() += '\n';
        }
        if (block.is_prose) {
            add_wrapped(pieces, block.text);
        } else {
            pieces.push_back(block.text);
        }
        after_prose = block.is_prose;
    }
    return pieces.size() == 1 ? pieces.front() : pieces;
}

std::string as_markup(std::string_view text) {
    std::string markup;
    for (const char one : text) {
        markup.append(one == '{' ? 2 : 1, one);
    }
    return markup;
}

std::vector<std::string> words_in(std::string_view text) {
    std::string spaced = text::lowered(text);
    std::erase(spaced, '\'');
    std::ranges::replace_if(spaced, [](char one) { return !is_word_letter(one); }, ' ');
    const std::vector<std::string_view> words = text::split_words(spaced);
    return {words.begin(), words.end()};
}

} // namespace ninefold::diku

#include "ninefold/text/words.hpp"

#include "utf8.hpp"

#include "ninefold/text/player_text.hpp"

#include <algorithm>
#include <array>

namespace ninefold::text {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

template <class Word>
std::string join_with(std::span<const Word> words, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0 && i + 1 < words.size()) {
            list += ", ";
        } else if (i > 0) {
            list.append(" ").append(conjunction).append(" ");
        }
        list += words[i];
    }
    return list;
}

} // namespace

std::string lowered(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        letter = lowered(letter);
    }
    return result;
}

void capitalise(std::string& text, std::size_t at) {
    if (text[at] >= 'a' && text[at] <= 'z') {
        text[at] = static_cast<char>(text[at] - 'a' + 'A');
    } else if (static_cast<unsigned char>(text[at]) >= 0x80) {
        if (const CodePoint first = first_code_point(std::string_view{text}.substr(at));
            first.value != not_utf8) {
            std::array<utf8proc_uint8_t, 4> capital{};
            const auto bytes = utf8proc_encode_char(utf8proc_totitle(first.value), capital.data());
            text.replace(at, first.bytes, std::string{capital.begin(), capital.begin() + bytes});
        }
    }
}

std::string capitalised(std::string_view text) {
    std::string result{text};
    capitalise(result);
    return result;
}

std::string spaced(std::string_view name) {
    std::string result{name};
    std::ranges::replace(result, '_', ' ');
    return result;
}

bool same_word(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, [](char a, char b) { return lowered(a) == lowered(b); });
}

bool abbreviates(std::string_view typed, std::string_view word) {
    return !typed.empty() && same_word(typed, word.substr(0, typed.size()));
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

FirstWord first_word(std::string_view text) {
    text = trimmed(text);
    const auto end = static_cast<std::size_t>(std::ranges::find_if(text, is_blank) - text.begin());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto next = first_word(text); !next.word.empty(); next = first_word(next.rest)) {
        words.push_back(next.word);
    }
    return words;
}

std::string listed(std::span<const std::string_view> words, std::string_view conjunction) {
    return join_with(words, conjunction);
}

std::string listed(std::span<const std::string> words, std::string_view conjunction) {
    return join_with(words, conjunction);
}

void keep_last_lines(std::string& lines, std::string_view line, std::size_t most) {
    const std::string kept = line.size() > most / 3
                                 ? std::string(PlayerText(line.substr(0, most / 3)).view()) + "..."
                                 : std::string(line);
    while (lines.size() + kept.size() >= most) {
        lines.erase(0, lines.find('\n') + 1);
    }
    lines.append(kept).push_back('\n');
}

} // namespace ninefold::text

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::text {

// Case is folded for ASCII only: commands, keywords and names are all ASCII.

[[nodiscard]] constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

[[nodiscard]] std::string lowered(std::string_view text);
/// Puts the letter that starts at a byte in upper case. That may be the end of the text.
void capitalise(std::string& text, std::size_t at = 0);
/// The same text with its first letter in upper case.
[[nodiscard]] std::string capitalised(std::string_view text);
/// As a player's name is spelled: `aNN` as `Ann`.
[[nodiscard]] inline std::string as_name(std::string_view typed) {
    return capitalised(lowered(typed));
}

/// `spark_blast` as `spark blast`.
[[nodiscard]] std::string spaced(std::string_view name);

[[nodiscard]] bool same_word(std::string_view one, std::string_view other);
/// Whether `typed` is the start of `word`, whatever the case. Nothing abbreviates to "".
[[nodiscard]] bool abbreviates(std::string_view typed, std::string_view word);

/// Adds a line, cut short if it is long, and drops the oldest until no more than `most` bytes are
/// left.
void keep_last_lines(std::string& lines, std::string_view line, std::size_t most);

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);

struct FirstWord {
    std::string_view word;
    std::string_view rest;
};

/// Both parts come back trimmed.
[[nodiscard]] FirstWord first_word(std::string_view text);

/// "a", "a or b", "a, b or c", for the conjunction "or".
[[nodiscard]] std::string listed(std::span<const std::string_view> words,
                                 std::string_view conjunction = "and");
[[nodiscard]] std::string listed(std::span<const std::string> words,
                                 std::string_view conjunction = "and");

} // namespace ninefold::text

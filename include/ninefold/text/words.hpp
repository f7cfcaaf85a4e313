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
/// The same text with its first letter in upper case.
[[nodiscard]] std::string capitalised(std::string_view text);
/// `spark_blast` as `spark blast`.
[[nodiscard]] std::string spaced(std::string_view name);

[[nodiscard]] bool same_word(std::string_view one, std::string_view other);
/// Whether `typed` is the start of `word`, whatever the case. Nothing abbreviates to "".
[[nodiscard]] bool abbreviates(std::string_view typed, std::string_view word);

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

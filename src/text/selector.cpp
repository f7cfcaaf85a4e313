#include "ninefold/text/selector.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace ninefold::text {
namespace {

/// The number before the dot in `2.rat`. It is 0, which picks nothing, if it is signed or huge.
std::optional<std::int64_t> ordinal_in(std::string_view prefix) {
    const bool is_signed = prefix.starts_with('-') || prefix.starts_with('+');
    const std::string_view digits = prefix.substr(is_signed ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    std::int64_t ordinal = 0;
    std::from_chars(digits.begin(), digits.end(), ordinal);
    return is_signed ? 0 : ordinal;
}

/// Without repeats, only a few words can fit any one thing, however long the line is.
Keywords distinct_words(std::string_view typed) {
    Keywords words = split_words(typed);
    const auto folded = [](char letter) { return lowered(letter); };
    std::ranges::sort(words, [&](std::string_view one, std::string_view other) {
        return std::ranges::lexicographical_compare(one, other, {}, folded, folded);
    });
    words.erase(std::ranges::unique(words, same_word).begin(), words.end());
    return words;
}

} // namespace

Selector::Selector(std::string_view typed) {
    const std::size_t dot = typed.find('.');
    const std::string_view prefix = typed.substr(0, dot);
    const std::string_view rest = dot == std::string_view::npos ? "" : typed.substr(dot + 1);
    if (same_word(prefix, "all")) {
        all_ = true;
        typed = rest;
    } else if (const auto ordinal = ordinal_in(prefix); ordinal && !rest.empty()) {
        ordinal_ = *ordinal;
        typed = rest;
    }
    words_ = distinct_words(typed);
}

Selector Selector::with_count(std::string_view typed) {
    const std::size_t end = std::min(typed.find_first_of(" *"), typed.size());
    const std::string_view rest = trimmed(typed.substr(std::min(end + 1, typed.size())));
    const std::optional<std::int64_t> count =
        rest.empty() ? std::nullopt : ordinal_in(typed.substr(0, end));
    Selector selector{count ? rest : typed};
    if (count) {
        selector.all_ = true;
        selector.most_ = static_cast<std::size_t>(*count);
    }
    return selector;
}

Selector::Fit Selector::fit(const Keywords& keywords) const {
    Fit worst = words_.empty() && !all_ ? Fit::None : Fit::Whole;
    for (const std::string_view word : words_) {
        Fit best = Fit::None;
        for (const std::string_view keyword : keywords) {
            if (abbreviates(word, keyword)) {
                best =
                    std::max(best, word.size() == keyword.size() ? Fit::Whole : Fit::Abbreviated);
            }
        }
        if (best == Fit::None) {
            return Fit::None;
        }
        worst = std::min(worst, best);
    }
    return worst;
}

} // namespace ninefold::text

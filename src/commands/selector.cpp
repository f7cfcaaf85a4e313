#include "selector.hpp"

#include "arguments.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::commands {

Selector::Selector(std::string_view typed) {
    const std::size_t dot = typed.find('.');
    const std::string_view prefix = typed.substr(0, dot);
    const std::string_view rest = dot == std::string_view::npos ? "" : typed.substr(dot + 1);
    if (text::same_word(prefix, "all")) {
        all_ = true;
        typed = rest;
    } else if (!rest.empty() && is_number(prefix)) {
        ordinal_ = positive_number(prefix).value_or(0);
        typed = rest;
    }
    words_ = text::split_words(typed);
}

Selector::Fit Selector::fit(const Keywords& keywords) const {
    Fit worst = words_.empty() && !all_ ? Fit::None : Fit::Whole;
    for (const std::string_view word : words_) {
        Fit best = Fit::None;
        for (const std::string_view keyword : keywords) {
            if (text::abbreviates(word, keyword)) {
                best =
                    std::max(best, word.size() == keyword.size() ? Fit::Whole : Fit::Abbreviated);
            }
        }
        worst = std::min(worst, best);
    }
    return worst;
}

} // namespace ninefold::commands

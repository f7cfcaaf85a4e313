#include "keywords.hpp"

#include "excerpt.hpp"
#include "ids.hpp"

#include "ninefold/content/names.hpp"

namespace ninefold::content {

void add_keyword(std::vector<std::string>& keywords, std::string word) {
    static constexpr auto fillers =
        spelled("", "s", "a", "an", "the", "some", "of", "and", "with", "in", "on");
    if (std::ranges::find(fillers, word) == fillers.end() &&
        std::ranges::find(keywords, word) == keywords.end()) {
        keywords.push_back(std::move(word));
    }
}

void add_words_of(std::string_view name, std::vector<std::string>& keywords) {
    // Each word is compared with all those before it, so an absurdly long name is cut short.
    constexpr std::size_t most_bytes = 256;
    const std::string folded = folded_id(name.substr(0, character_start(name, most_bytes)));
    for (auto at = folded.begin(); at != folded.end();) {
        const auto start = std::find_if(at, folded.end(), is_id_letter);
        at = std::find_if_not(start, folded.end(), is_id_letter);
        add_keyword(keywords, {start, at});
        for (auto part = start; part != at;) {
            const auto dash = std::find(part, at, '-');
            add_keyword(keywords, {part, dash});
            part = dash == at ? at : dash + 1;
        }
    }
}

} // namespace ninefold::content

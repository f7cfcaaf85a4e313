#include "ninefold/content/vocabulary.hpp"

#include "ids.hpp"

#include "ninefold/text/words.hpp"

namespace ninefold::content {
namespace {

bool is_capital(char letter) {
    return letter != text::lowered(letter);
}

} // namespace

Vocabulary::Vocabulary(const EnumMap<Term, std::string>& given) : words_(given) {
    const auto follow = [&](Term term, Term other, std::string_view ending = {}) {
        if (given[term].empty() && !given[other].empty()) {
            words_[term] = given[other] + std::string(ending);
        }
    };
    follow(Term::Coins, Term::Coin, "s");
    follow(Term::Coin, Term::Coins);
    for (const auto& [full, brief] : {std::pair{Term::Health, Term::Hp},
                                      {Term::SpellPoints, Term::Sp},
                                      {Term::Endurance, Term::Ep}}) {
        follow(full, brief);
        follow(brief, full);
        // Help gives both forms together, which would now say one thing twice.
        if (!words_[full].empty() && words_[full] == words_[brief]) {
            replacements_.emplace_back(
                text::spaced(name_of(full)).append(" (").append(name_of(brief)).append(")"),
                words_[full]);
        }
    }
    for (const Term term : values_of<Term>) {
        if (words_[term].empty()) {
            words_[term] = text::spaced(name_of(term));
        } else {
            replacements_.emplace_back(text::spaced(name_of(term)), words_[term]);
        }
    }
}

bool Vocabulary::renames(Term term) const {
    return words_[term] != text::spaced(name_of(term));
}

std::string Vocabulary::applied_to(std::string_view text) const {
    if (is_usual()) {
        return std::string(text);
    }
    std::string result;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(replacements_, [&](const auto& row) {
            const std::size_t size = row.first.size();
            return text::abbreviates(row.first, text) &&
                   (text.size() == size || !is_id_letter(text[size]));
        });
        if (found != replacements_.end()) {
            result += is_capital(text[0]) && !is_capital(text[1]) ? text::capitalised(found->second)
                                                                  : found->second;
            text.remove_prefix(found->first.size());
        } else {
            const auto word = static_cast<std::size_t>(
                std::ranges::find_if_not(text, is_id_letter) - text.begin());
            result += text.substr(0, word + 1);
            text.remove_prefix(std::min(word + 1, text.size()));
        }
    }
    return result;
}

} // namespace ninefold::content

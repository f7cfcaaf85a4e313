#include "ninefold/accounts/names.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::accounts {

std::optional<std::string> proper_name(std::string_view typed) {
    const std::string name = text::lowered(typed);
    const bool letters =
        std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    if (!letters || name.size() < 3 || name.size() > 12) {
        return std::nullopt;
    }
    return text::capitalised(name);
}

bool is_reserved(std::string_view name, const content::Catalogue& catalogue) {
    const auto among = [&](const auto& words) {
        return std::ranges::any_of(
            words, [&](std::string_view word) { return text::same_word(word, name); });
    };
    return among(spelled("all", "self", "none", "you")) || among(names_of<content::Direction>) ||
           std::ranges::any_of(catalogue.npcs,
                               [&](const content::NpcKind& npc) { return among(npc.keywords); });
}

} // namespace ninefold::accounts

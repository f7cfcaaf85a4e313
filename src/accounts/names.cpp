#include "ninefold/accounts/names.hpp"

#include "ninefold/text/words.hpp"

#include <fnmatch.h>

#include <algorithm>

namespace ninefold::accounts {
namespace {

/// Commands take these words where a name could stand, as in `party leave` or `look corpse`.
constexpr auto command_words =
    spelled("all", "self", "none", "invite", "join", "leave", "remove", "corpse", "door", "coin",
            "coins", "gold", "money", "from", "with");

/// Sentences use these words for people, so "Someone hits you" must never be about a player's name.
constexpr auto sentence_words =
    spelled("you", "your", "yourself", "she", "her", "herself", "him", "his", "himself", "its",
            "itself", "they", "them", "their", "themself", "the", "someone", "somebody",
            "something", "anyone", "anybody", "everyone", "everybody", "nobody", "nothing");

/// A player with one of these names could pass for the people who run the game.
constexpr auto staff_words = spelled("admin", "admins", "staff", "server", "console");

} // namespace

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
    return among(command_words) || among(sentence_words) || among(staff_words) ||
           among(names_of<content::Direction>) ||
           among(std::array{catalogue.words[content::Term::Coin],
                            catalogue.words[content::Term::Coins]}) ||
           text::same_word(catalogue.game.name, name) ||
           std::ranges::any_of(catalogue.server.forbidden_names,
                               [&](const std::string& pattern) {
                                   return ::fnmatch(pattern.c_str(), std::string(name).c_str(),
                                                    FNM_CASEFOLD) == 0;
                               }) ||
           std::ranges::any_of(catalogue.npcs,
                               [&](const content::NpcKind& npc) { return among(npc.keywords); });
}

} // namespace ninefold::accounts

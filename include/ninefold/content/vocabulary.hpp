#pragma once

#include "ninefold/core/enum.hpp"
#include "ninefold/rules/stats.hpp"

#include <string>
#include <vector>

namespace ninefold::content {

/// The words that a game can replace. The first seven are the stats, in their order.
enum class Term {
    Strength,
    Agility,
    Constitution,
    Luck,
    Speed,
    Intelligence,
    Wisdom,
    Coin,
    Coins,
    Health,
    Hp,
    SpellPoints,
    Sp,
    Endurance,
    Ep,
    Adrenaline
};
constexpr auto enum_names(Term /*tag*/) {
    return spelled("strength", "agility", "constitution", "luck", "speed", "intelligence", "wisdom",
                   "coin", "coins", "health", "hp", "spell_points", "sp", "endurance", "ep",
                   "adrenaline");
}

/// What one game calls its currency, its stats and its vitals.
class Vocabulary {
public:
    /// A word that is left empty follows its other form, if that was given.
    explicit Vocabulary(const EnumMap<Term, std::string>& given = {});

    [[nodiscard]] const std::string& operator[](Term term) const { return words_[term]; }
    [[nodiscard]] const std::string& operator[](rules::Stat stat) const {
        return words_[static_cast<Term>(stat)];
    }
    [[nodiscard]] bool renames(Term term) const;
    [[nodiscard]] bool is_usual() const { return replacements_.empty(); }

    /// Replaces each of the usual words that stands whole in `text`, and keeps a leading capital.
    [[nodiscard]] std::string applied_to(std::string_view text) const;

private:
    EnumMap<Term, std::string> words_;
    std::vector<std::pair<std::string, std::string>> replacements_;
};

} // namespace ninefold::content

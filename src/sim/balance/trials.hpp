#pragma once

#include "ninefold/sim/balance.hpp"
#include "ninefold/sim/named_entry.hpp"
#include "ninefold/text/words.hpp"

namespace ninefold::sim {

/// The fights behind one figure.
struct Trial {
    /// With no outcome yet.
    Figure figure;
    std::vector<Scenario> scenarios;
    /// Whether the second side's results make a figure too, as in a duel.
    bool mirrored = false;
};

template <class Kind>
[[nodiscard]] Label label_of(const content::Catalogue& data, const Kind& entry) {
    // A tier's name only ever stands in mid-sentence.
    return {std::string{data.spelling(entry.id)},
            std::is_same_v<Kind, content::Tier> ? entry.name : text::capitalised(entry.name)};
}

/// Skilled, in its kit, and with a rank that keeps pace with its level.
[[nodiscard]] Fighter skilled_player(const content::Catalogue& data,
                                     const content::Class& own_class, int level);

/// Those of the options' classes that this data has.
[[nodiscard]] std::vector<const content::Class*> classes_in(const content::Catalogue& data,
                                                            const BalanceOptions& options);

// These two cover whatever lies between the lowest and the highest of the options' levels.
[[nodiscard]] std::vector<Trial> plan_boss_trials(const content::Catalogue& data,
                                                  const BalanceOptions& options);
[[nodiscard]] std::vector<Trial> plan_talent_trials(const content::Catalogue& data,
                                                    const BalanceOptions& options);

/// The options must have their levels, classes and rules filled in. Whatever they name that this
/// data lacks is left out.
[[nodiscard]] std::vector<Trial> plan_trials(const content::Catalogue& data,
                                             const BalanceOptions& options);

/// The fights for each of several scenarios that make one figure. It is even, so that neither side
/// begins more often.
[[nodiscard]] inline int share_of_fights(const BalanceOptions& options, std::size_t scenarios) {
    const int pairs = 2 * static_cast<int>(scenarios);
    return 2 * ((options.fights + pairs - 1) / pairs);
}

} // namespace ninefold::sim

#include "ninefold/sim/columns.hpp"
#include "ninefold/sim/results.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::sim {
namespace {

constexpr std::string_view nothing = "-";

std::string with_interval(const Estimate& estimate, std::string_view unit = "") {
    return fmt::format("{:.1f}{} ({:.1f}-{:.1f})", estimate.value, unit, estimate.low,
                       estimate.high);
}

std::string rate_cell(std::int64_t count, std::int64_t tries) {
    return count == 0 ? std::string{nothing} : with_interval(rate(count, tries), "%");
}

std::string ratio_cell(std::int64_t count, std::int64_t per) {
    return count == 0 || per == 0
               ? std::string{nothing}
               : fmt::format("{:.2f}", static_cast<double>(count) / static_cast<double>(per));
}

template <class Key>
std::int64_t count_in(const std::map<Key, std::int64_t>& counts, Key key) {
    const auto found = counts.find(key);
    return found == counts.end() ? 0 : found->second;
}

std::string side_name(const Bout& bout, std::size_t side) {
    std::vector<std::string_view> names;
    for (const Entrant& entrant : bout.entrants) {
        if (entrant.side == side) {
            names.push_back(entrant.name);
        }
    }
    return text::listed(names);
}

std::vector<TextRow> outcome_rows(const Bout& bout, const Tally& tally) {
    std::vector<TextRow> rows;
    for (const std::size_t side : {0U, 1U}) {
        rows.push_back({"Wins for " + side_name(bout, side),
                        with_interval(rate(tally.wins.at(side), tally.fights()), "%")});
    }
    if (tally.draws() > 0) {
        rows.push_back({"Draws", rate_cell(tally.draws(), tally.fights())});
    }
    rows.push_back({"Rounds a fight", with_interval(tally.rounds.mean())});
    return rows;
}

/// A column for each fighter. A row in which no one has anything to show is left out.
class FighterTable {
public:
    FighterTable(const Bout& bout, const Tally& tally) : bout_(bout), tally_(tally) {
        for (const Entrant& entrant : bout.entrants) {
            rows_.front().push_back(entrant.name);
        }
        add_attacks();
        add_defences();
        add_upkeep();
    }

    [[nodiscard]] const std::vector<TextRow>& rows() const { return rows_; }

private:
    template <class Cell>
    void add(std::string label, const Cell& cell) {
        TextRow row{std::move(label)};
        for (const FighterTally& fighter : tally_.fighters) {
            row.push_back(cell(fighter));
        }
        if (std::any_of(row.begin() + 1, row.end(), [](auto& text) { return text != nothing; })) {
            rows_.push_back(std::move(row));
        }
    }

    void add_per_round(std::string label, Count count) {
        add(std::move(label),
            [&](auto& fighter) { return ratio_cell(fighter.counts[count], tally_.rounds.sum()); });
    }

    void add_share(std::string label, Count count, Count of) {
        add(std::move(label),
            [&](auto& fighter) { return rate_cell(fighter.counts[count], fighter.counts[of]); });
    }

    void add_attacks() {
        add_per_round("Swings a round", Count::Swings);
        add("  that hit", [](auto& fighter) {
            return rate_cell(fighter.hits.count(), fighter.counts[Count::Swings]);
        });
        add_share("  that missed", Count::Misses, Count::Swings);
        add("Criticals, of hits", [](auto& fighter) {
            return rate_cell(fighter.counts[Count::Criticals], fighter.hits.count());
        });
        add("Damage a hit", [](auto& fighter) {
            return fighter.hits.count() > 0 ? with_interval(fighter.hits.mean())
                                            : std::string{nothing};
        });
        add("  least to most", [](auto& fighter) {
            return fighter.hits.count() > 0
                       ? fmt::format("{} to {}", fighter.hits.least(), fighter.hits.most())
                       : std::string{nothing};
        });
        for (const DamageSource source : values_of<DamageSource>) {
            add(fmt::format("Damage a round, {}", name_of(source)), [&](auto& fighter) {
                return ratio_cell(fighter.damage[source], tally_.rounds.sum());
            });
        }
    }

    void add_defences() {
        add_share("Block", Count::Blocks, Count::SwingsFaced);
        for (const content::Avoidance& avoidance : bout_.catalogue->avoidances) {
            add(text::capitalised(avoidance.name), [&](auto& fighter) {
                return rate_cell(count_in(fighter.avoidances, avoidance.id),
                                 fighter.counts[Count::SwingsFaced] -
                                     fighter.counts[Count::Blocks]);
            });
        }
    }

    void add_upkeep() {
        add_per_round("Healing a round", Count::Healing);
        add_per_round("EP spent a round", Count::EpSpent);
        if (!bout_.drill) {
            add("Health lost", [](auto& fighter) {
                return with_interval(mean_percent(fighter.health_lost), "%");
            });
            add("Fled", [&](auto& fighter) {
                return rate_cell(fighter.counts[Count::Flights], tally_.fights());
            });
        }
        for (const content::Ability& ability : bout_.catalogue->abilities) {
            add(fmt::format("Uses of {} a fight", ability.name), [&](auto& fighter) {
                return ratio_cell(count_in(fighter.ability_uses, ability.id), tally_.fights());
            });
        }
    }

    const Bout& bout_;
    const Tally& tally_;
    std::vector<TextRow> rows_{TextRow{""}};
};

} // namespace

std::string results_as_table(const Bout& bout, const Tally& tally) {
    const content::Catalogue& catalogue = *bout.catalogue;
    const content::Rules& rule_set =
        catalogue.rule_sets[catalogue.areas[catalogue.rooms[bout.room].area].rules];
    const std::int64_t count = bout.drill ? tally.rounds.sum() : tally.fights();
    return fmt::format(
        "{} {}{}, {} rules, seed {}. Brackets hold 95% confidence intervals.\n\n{}{}", count,
        bout.drill ? "round" : "fight", count == 1 ? "" : "s", rule_set.name, bout.seed,
        bout.drill ? "" : in_columns(outcome_rows(bout, tally)) + "\n",
        in_columns(FighterTable{bout, tally}.rows()));
}

} // namespace ninefold::sim

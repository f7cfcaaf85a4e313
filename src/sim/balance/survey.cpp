#include "trials.hpp"

#include <fmt/format.h>

#include <numeric>
#include <tuple>

namespace ninefold::sim {
namespace {

void count_class_parts(const Bout& bout, const Tally& tally, std::size_t side, Outcome& outcome) {
    std::vector<std::pair<Id<content::Class>, double>> members;
    double all = 0;
    for (std::size_t index = 0; index < bout.entrants.size(); ++index) {
        if (const Entrant& entrant = bout.entrants[index];
            entrant.side == side && entrant.character_class) {
            const FighterTally& own = tally.fighters[index];
            const auto done = std::reduce(own.damage.values.begin(), own.damage.values.end(),
                                          own.counts[Count::Healing]);
            all += members.emplace_back(entrant.character_class, done).second;
        }
    }
    for (const auto& [own_class, done] : members) {
        outcome.classes[std::string{bout.catalogue->spelling(own_class)}] = {
            tally.fights(), outcome.wins, done, all / static_cast<double>(members.size())};
    }
}

Outcome outcome_for(const Bout& bout, const Tally& tally, std::size_t side) {
    Outcome outcome{.wins = tally.wins.at(side), .rounds = tally.rounds};
    for (std::size_t index = 0; index < bout.entrants.size(); ++index) {
        if (bout.entrants[index].side != side) {
            continue;
        }
        if (outcome.health_lost.count() == 0) {
            for (const auto& [ability, uses] : tally.fighters[index].ability_uses) {
                outcome.ability_uses.emplace(bout.catalogue->spelling(ability), uses);
            }
        }
        outcome.health_lost.merge(tally.fighters[index].health_lost);
    }
    count_class_parts(bout, tally, side, outcome);
    return outcome;
}

/// Adds the bouts of some trials, in order.
void prepare_trials(const content::Catalogue& data, const std::vector<Trial>& trials,
                    std::vector<Bout>& bouts) {
    BoutBuilder builder{data};
    for (const Trial& trial : trials) {
        // Fights that are pooled into one figure must not share their dice.
        for (std::uint64_t place = 0; const Scenario& scenario : trial.scenarios) {
            bouts.emplace_back(builder.prepare(scenario)).seed += place++ << 32U;
        }
    }
}

/// `bouts` and `tallies` begin with those of these trials.
std::vector<Figure> figures_from(const std::vector<Trial>& trials, std::span<const Bout> bouts,
                                 std::span<const Tally> tallies) {
    std::vector<Figure> figures;
    std::size_t next = 0;
    for (const Trial& trial : trials) {
        Figure figure = trial.figure;
        Figure mirror{figure.study, figure.against, figure.who, figure.level};
        for (const std::size_t end = next + trial.scenarios.size(); next < end; ++next) {
            figure.outcome.merge(outcome_for(bouts[next], tallies[next], 0));
            mirror.outcome.merge(outcome_for(bouts[next], tallies[next], 1));
        }
        figures.push_back(std::move(figure));
        if (trial.mirrored) {
            figures.push_back(std::move(mirror));
        }
    }
    return figures;
}

void set_beside(std::vector<Figure>& figures, const std::vector<Figure>& earlier) {
    const auto key_of = [](const Figure& figure) {
        return std::tuple{figure.study, figure.who.id, figure.against.id,
                          figure.level, figure.party,  figure.own_class};
    };
    std::map<std::tuple<Study, std::string, std::string, int, int, std::string>, const Outcome*>
        by_key;
    for (const Figure& figure : earlier) {
        by_key[key_of(figure)] = &figure.outcome;
    }
    for (Figure& figure : figures) {
        if (const auto found = by_key.find(key_of(figure)); found != by_key.end()) {
            figure.before = *found->second;
        }
    }
}

Balance heading_for(const content::Catalogue& data, const BalanceOptions& options) {
    Balance balance{.options = options,
                    .game = data.game.name,
                    .rules = find_spelled(data, data.rule_sets, options.rules)->name};
    if (const content::NpcKind* npc = find_spelled(data, data.npcs, options.npc)) {
        balance.npc =
            fmt::format("{}, level {}, {}", npc->name, npc->level, data.tiers[npc->tier].name);
    }
    for (const std::string& id : options.classes) {
        const content::Class& own_class = *find_spelled(data, data.classes, id);
        ClassLessons& syllabus =
            balance.syllabuses.emplace_back(ClassLessons{label_of(data, own_class)});
        for (const content::Lesson& lesson : own_class.abilities) {
            syllabus.lessons.emplace_back(label_of(data, data.abilities[lesson.ability]),
                                          lesson.level);
        }
        for (const content::TalentChoice& choice : own_class.talents) {
            TalentRivals& rivals =
                balance.choices.emplace_back(TalentRivals{label_of(data, own_class), choice.level});
            for (const Id<content::Talent> talent : choice.one_of) {
                rivals.talents.push_back(label_of(data, data.talents[talent]));
            }
        }
    }
    return balance;
}

} // namespace

void Outcome::merge(const Outcome& other) {
    wins += other.wins;
    rounds.merge(other.rounds);
    health_lost.merge(other.health_lost);
    for (const auto& [ability, uses] : other.ability_uses) {
        ability_uses[ability] += uses;
    }
    for (const auto& [id, more] : other.classes) {
        ClassPart& part = classes[id];
        part = {part.fights + more.fights, part.wins + more.wins, part.done + more.done,
                part.even_share + more.even_share};
    }
}

Estimate measured(const Outcome& outcome, Measure measure) {
    switch (measure) {
    case Measure::WinRate: return rate(outcome.wins, outcome.fights());
    case Measure::Rounds: return outcome.rounds.mean();
    default: return mean_percent(outcome.health_lost);
    }
}

Balance survey(const content::Catalogue& data, const BalanceOptions& options,
               const RunOptions& running, const std::optional<Baseline>& baseline) {
    Balance balance = heading_for(data, complete_options(data, options));
    const std::vector<Trial> trials = plan_trials(data, balance.options);
    std::vector<Bout> bouts;
    prepare_trials(data, trials, bouts);
    const std::size_t own_bouts = bouts.size();
    std::vector<Trial> earlier;
    if (baseline) {
        balance.baseline = baseline->name;
        earlier = plan_trials(baseline->data, balance.options);
        prepare_trials(baseline->data, earlier, bouts);
    }

    const std::vector<Tally> tallies = run(bouts, running);
    balance.figures = figures_from(trials, bouts, tallies);
    set_beside(balance.figures, figures_from(earlier, std::span{bouts}.subspan(own_bouts),
                                             std::span{tallies}.subspan(own_bouts)));
    return balance;
}

} // namespace ninefold::sim

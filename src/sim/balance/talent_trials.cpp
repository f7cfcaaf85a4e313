// The fights of the study of talents.

#include "trials.hpp"

#include "ninefold/sim/named_entry.hpp"

#include <algorithm>

namespace ninefold::sim {
namespace {

using Fighters = std::vector<Fighter>;

struct Situation {
    Label label;
    /// Those who fight beside the one with the talent, and against it, in each of its scenarios.
    std::vector<std::pair<Fighters, Fighters>> line_ups;
};

std::vector<Situation> situations_for(const content::Catalogue& data,
                                      const content::Class& own_class, int level) {
    const Fighter plain{.tier = data.game.default_tier, .level = level};
    std::vector<Situation> situations{{{"one", "one plain foe"}, {{{}, {plain}}}},
                                      {{"crowd", "two at once"}, {{{}, {plain, plain}}}}};
    Fighters others;
    for (const content::Class& other : data.classes) {
        if (&other != &own_class) {
            others.push_back(skilled_player(data, other, level));
        }
    }
    for (const content::Tier& tier : data.tiers) {
        const Fighters foe{{.tier = tier.id, .level = level}};
        if (tier.meant_for == content::MeantFor::One) {
            situations.push_back(
                {{std::string{data.spelling(tier.id)}, "one " + tier.name}, {{{}, foe}}});
        } else if (tier.meant_for && !others.empty()) {
            Situation& paired = situations.emplace_back(Situation{
                {std::string{data.spelling(tier.id)}, "a " + tier.name + ", with a friend"}});
            for (const Fighter& other : others) {
                paired.line_ups.push_back({{other}, foe});
            }
        }
    }
    if (!others.empty()) {
        Situation& duels = situations.emplace_back(Situation{{"duels", "duels"}});
        for (const Fighter& other : others) {
            duels.line_ups.push_back({{}, {other}});
        }
    }
    return situations;
}

Trial talent_trial(const content::Catalogue& data, const BalanceOptions& options,
                   const Fighter& talented, const Situation& situation) {
    const content::Rules* rules = find_spelled(data, data.rule_sets, options.rules);

    Trial trial{{Study::Talents, label_of(data, data.talents[talented.talents.front()]),
                 situation.label, talented.level.value_or(1)}};
    for (auto [allies, foes] : situation.line_ups) {
        allies.insert(allies.begin(), talented);
        trial.scenarios.push_back({.seed = options.seed,
                                   .rules = rules ? rules->id : Id<content::Rules>{},
                                   .fights = share_of_fights(options, situation.line_ups.size()),
                                   .sides = {std::move(allies), std::move(foes)}});
    }
    return trial;
}

} // namespace

std::vector<Trial> plan_talent_trials(const content::Catalogue& data,
                                      const BalanceOptions& options) {
    std::vector<Trial> trials;
    for (const content::Class* own_class : classes_in(data, options)) {
        for (const content::TalentChoice& choice : own_class->talents) {
            if (choice.level < options.levels.front() || choice.level > options.levels.back()) {
                continue;
            }
            for (const Id<content::Talent> talent : choice.one_of) {
                Fighter talented = skilled_player(data, *own_class, choice.level);
                talented.talents = {talent};
                for (const Situation& situation : situations_for(data, *own_class, choice.level)) {
                    trials.push_back(talent_trial(data, options, talented, situation));
                    trials.back().figure.own_class = data.spelling(own_class->id);
                }
            }
        }
    }
    return trials;
}

} // namespace ninefold::sim

#include "trials.hpp"

#include "ninefold/sim/kit.hpp"

#include <algorithm>

namespace ninefold::sim {
namespace {

using content::Class;
using content::Style;
using Side = std::vector<Fighter>;

constexpr int usual_party = 4;

/// A weapon that meets a style's needs: the kit's own, or else a plain one as good.
Held weapon_for(const content::Catalogue& data, const content::ItemKind* own,
                const content::Needs& needs) {
    const content::Weapon held = own && own->weapon ? *own->weapon : content::Weapon{};
    const int hands = needs.two_handed ? 2 : (needs.shield || needs.two_weapons ? 1 : held.hands);
    const auto suits = [&](const content::WeaponKind& kind) {
        return needs.weapon.empty() ? !kind.ranged : std::ranges::count(needs.weapon, kind.id) > 0;
    };
    const content::WeaponKind* kind = data.weapon_kinds.find(held.kind);
    if (kind && suits(*kind)) {
        return held.hands == hands ? Held{own->id} : PlainItem{kind->id, held.weapon_class, hands};
    }
    const auto other = std::ranges::find_if(data.weapon_kinds, suits);
    return PlainItem{other == data.weapon_kinds.end() ? held.kind : other->id, held.weapon_class,
                     hands};
}

class Planner {
public:
    Planner(const content::Catalogue& data, const BalanceOptions& options)
        : data_(data), options_(options), classes_(classes_in(data, options)) {
        if (const content::Rules* rule_set = find_spelled(data, data.rule_sets, options.rules)) {
            rules_ = rule_set->id;
        }
    }

    std::vector<Trial> plan() {
        for (const int level : options_.levels) {
            if (rules_ && level <= data_.game.figures.progress.max_level) {
                level_ = level;
                options_.npc.empty() ? plan_studies() : plan_npc();
            }
        }
        return std::move(trials_);
    }

private:
    void plan_studies() {
        for (const content::Tier& tier : data_.tiers) {
            const Side npc{Fighter{.tier = tier.id, .level = level_}};
            for (const Class* own_class : classes_) {
                add(Study::Tiers, *own_class, tier, {scenario(party(*own_class, 1), npc)});
                add(Study::Parties, *own_class, tier,
                    {scenario(party(*own_class, usual_party), npc)});
            }
            for (const Style& style : data_.styles) {
                add(Study::Styles, style, tier, in_each_class(style, nullptr, npc));
            }
        }
        plan_duels();
        for (auto style = data_.styles.begin(); style != data_.styles.end(); ++style) {
            for (auto other = style + 1; other != data_.styles.end(); ++other) {
                add(Study::StyleDuels, *style, *other, in_each_class(*style, &*other, {}), true);
            }
        }
    }

    /// A class that was asked for meets all the others, whether or not they were.
    void plan_duels() {
        for (const Class* own_class : classes_) {
            for (const Class& other : data_.classes) {
                const bool mirrored = std::ranges::count(classes_, &other) > 0;
                if (!mirrored || own_class < &other) {
                    add(Study::Duels, *own_class, other,
                        {scenario(party(*own_class, 1), party(other, 1))}, mirrored);
                }
            }
        }
    }

    void plan_npc() {
        const content::NpcKind* npc = find_spelled(data_, data_.npcs, options_.npc);
        for (int size = 1; npc && size <= data_.game.figures.allies.party_size; ++size) {
            const Label company{std::to_string(size),
                                size == 1 ? "alone" : "in a party of " + std::to_string(size)};
            for (const Class* own_class : classes_) {
                trials_.push_back({{Study::Npc, label_of(data_, *own_class), company, level_},
                                   {scenario(party(*own_class, size), {Fighter{.npc = npc->id}})}});
            }
        }
    }

    template <class Who, class Against>
    void add(Study study, const Who& who, const Against& against, std::vector<Scenario> scenarios,
             bool mirrored = false) {
        if ((options_.studies.empty() || options_.studies.has(study)) && !scenarios.empty()) {
            trials_.push_back({{study, label_of(data_, who), label_of(data_, against), level_},
                               std::move(scenarios),
                               mirrored});
        }
    }

    [[nodiscard]] Scenario scenario(Side first, Side second) const {
        return {.seed = options_.seed + static_cast<std::uint64_t>(level_),
                .rules = rules_,
                .fights = options_.fights,
                .sides = {std::move(first), std::move(second)}};
    }

    /// A style against `npc`, or against a `rival` style in the same class. The classes that have
    /// them share the fights, each taking an even number so that neither side begins more often.
    [[nodiscard]] std::vector<Scenario> in_each_class(const Style& style, const Style* rival,
                                                      const Side& npc) const {
        std::vector<Scenario> scenarios;
        for (const Class* own_class : classes_) {
            if (is_open(style, *own_class) && (!rival || is_open(*rival, *own_class))) {
                scenarios.push_back(scenario({stylist(*own_class, style)},
                                             rival ? Side{stylist(*own_class, *rival)} : npc));
            }
        }

        for (Scenario& each : scenarios) {
            each.fights = share_of_fights(options_, scenarios.size());
        }
        return scenarios;
    }

    [[nodiscard]] bool is_open(const Style& style, const Class& own_class) const {
        return data_.game.figures.progress.all_styles_open || style.unlocks.empty() ||
               std::ranges::any_of(style.unlocks, [&](const content::Unlock& unlock) {
                   return unlock.character_class == own_class.id && unlock.level <= level_;
               });
    }

    [[nodiscard]] Fighter player(const Class& own_class) const {
        return skilled_player(data_, own_class, level_);
    }

    /// The leader, and then classes taken at even steps round the data's list.
    [[nodiscard]] Side party(const Class& leader, int size) const {
        const auto count = static_cast<std::ptrdiff_t>(data_.classes.size());
        const std::ptrdiff_t first = &leader - &*data_.classes.begin();
        Side side;
        for (int member = 0; member < size; ++member) {
            side.push_back(player(data_.classes.begin()[(first + member * count / size) % count]));
        }
        return side;
    }

    [[nodiscard]] Fighter stylist(const Class& own_class, const Style& style) const {
        Fighter fighter = player(own_class);
        fighter.style = style.id;
        const content::Needs& needs = style.needs;
        if (needs.shield || needs.two_handed || needs.two_weapons || !needs.weapon.empty()) {
            fighter.main = weapon_for(data_, best_grade(data_, own_class.kit.main, level_), needs);
        }
        const content::ItemKind* off = best_grade(data_, own_class.kit.off, level_);
        if (needs.shield && !(off && off->shield)) {
            fighter.off = PlainItem{};
        } else if (needs.two_weapons && !(off && off->weapon)) {
            fighter.off = fighter.main;
        }
        return fighter;
    }

    const content::Catalogue& data_;
    const BalanceOptions& options_;
    std::vector<const Class*> classes_;
    Id<content::Rules> rules_;
    int level_ = 1;
    std::vector<Trial> trials_;
};

} // namespace

Fighter skilled_player(const content::Catalogue& data, const Class& own_class, int level) {
    const rules::ProgressRules& progress = data.game.figures.progress;
    return {.character_class = own_class.id,
            .level = level,
            .rank = 1 + (progress.ranks - 1) * level / progress.max_level,
            .gear = content::BestKit::Best,
            .plays = Plays::Skilled};
}

std::vector<const Class*> classes_in(const content::Catalogue& data,
                                     const BalanceOptions& options) {
    std::vector<const Class*> classes;
    for (const std::string& id : options.classes) {
        if (const Class* own_class = find_spelled(data, data.classes, id)) {
            classes.push_back(own_class);
        }
    }
    return classes;
}

std::vector<Trial> plan_trials(const content::Catalogue& data, const BalanceOptions& options) {
    std::vector<Trial> trials = Planner{data, options}.plan();
    for (const auto& [study, plan] : {std::pair{Study::Bosses, &plan_boss_trials},
                                      std::pair{Study::Talents, &plan_talent_trials}}) {
        if (options.npc.empty() && (options.studies.empty() || options.studies.has(study))) {
            std::ranges::move(plan(data, options), std::back_inserter(trials));
        }
    }
    return trials;
}

} // namespace ninefold::sim

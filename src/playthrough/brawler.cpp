#include "brawler.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

constexpr std::chrono::minutes longest_fight{3};
constexpr std::chrono::minutes longest_rest{3};
constexpr std::chrono::seconds time_between_glances{3};

/// Health, SP and EP, each as a percentage of its maximum.
struct Reserves {
    double health = 0;
    double sp = 0;
    double ep = 0;
};
constexpr Reserves fit_to_fight{70, 40, 30};
constexpr Reserves rested{95, 90, 80};

bool has(const Situation& seen, const Reserves& least) {
    return seen.health.percent() >= least.health && seen.sp.percent() >= least.sp &&
           seen.ep.percent() >= least.ep;
}

bool lies_between(double percent, std::optional<double> above, std::optional<double> below) {
    return (!above || percent > *above) && (!below || percent < *below);
}

} // namespace

Brawler::Brawler(Reader& reader, const std::vector<Habit>& habits) : reader_(reader) {
    for (const Habit& habit : habits) {
        urges_.push_back({&habit});
    }
}

void Brawler::study() {
    reader_.type("skills");
    const std::vector<std::string> rows = reader_.reply();
    for (const Urge& urge : urges_) {
        const std::string& name = urge.habit->ability;
        const auto row = std::ranges::find_if(
            rows, [&](const std::string& each) { return each.starts_with("  " + name + "  "); });
        const std::size_t ready =
            row == rows.end() ? std::string::npos : row->rfind(reader_.patterns().ability_ready);
        if (ready == std::string::npos) {
            continue;
        }
        Skill& skill = skills_[name];
        read_figures(std::string_view{*row}.substr(0, ready), skill);
        if (skill.alias.empty()) {
            skill.alias = "f" + std::to_string(skills_.size());
            reader_.type("alias " + skill.alias + " use " + text::lowered(name));
        }
    }
}

/// Reads the costs and the cooldown from a row such as "  Bash   skill  4 EP   1m 14s".
void Brawler::read_figures(std::string_view row, Skill& skill) {
    skill.cooldown = {};
    std::int64_t figure = 0;
    for (const std::string_view word : text::split_words(row)) {
        const std::vector<std::int64_t> numbers = numbers_in(word);
        figure = numbers.empty() ? figure : numbers.front();
        if (!numbers.empty() && (word.ends_with('s') || word.ends_with('m'))) {
            skill.cooldown += std::chrono::seconds{word.ends_with('m') ? 60 * figure : figure};
        } else if (word.starts_with("SP")) {
            skill.sp = figure;
        } else if (word.starts_with("EP")) {
            skill.ep = figure;
        } else if (word.starts_with("adrenaline")) {
            skill.adrenaline = figure;
        }
    }
}

void Brawler::fight() {
    for (Urge& urge : urges_) {
        if (!urge.habit->when->target.lacks.empty()) {
            urge.returns = long_ago;
        }
    }
    const Instant limit = reader_.now() + longest_fight;
    while (reader_.seen().fighting && reader_.now() < limit) {
        play_round();
        reader_.await_round();
    }
    if (reader_.seen().fighting) {
        reader_.type("flee");
        reader_.await_round();
    }
}

void Brawler::play_round() {
    if (reader_.heard(Cue::InPath)) {
        reader_.type("dodge");
    } else if (reader_.heard(Cue::OutOfReach) && !reader_.heard(Cue::WindUp)) {
        reader_.type("step c");
    }
    for (Urge& urge : urges_) {
        const auto skill = skills_.find(urge.habit->ability);
        if (skill != skills_.end() && urge.returns <= reader_.now() && can_use(skill->second) &&
            applies(*urge.habit->when)) {
            reader_.type(skill->second.alias);
            skill->second.ready = reader_.now() + skill->second.cooldown;
            urge.returns = reader_.now() + urge.habit->lasts;
            return;
        }
    }
}

bool Brawler::applies(const content::When& when) const {
    const Situation& seen = reader_.seen();
    // The bot fights alone, so it is its own only ally and is always targeted. It can't read the
    // other signs from the screen, and takes them to be absent.
    const auto shows = [&](content::Sign sign) {
        const bool shown = sign == content::Sign::Targeted;
        return !(shown ? when.self.is_not : when.self.is).has(sign);
    };
    return seen.fighting && std::ranges::all_of(values_of<content::Sign>, shows) &&
           when.self.has.empty() && when.target.has.empty() && when.target.is.empty() &&
           lies_between(seen.health.percent(), when.self.health_above, when.self.health_below) &&
           lies_between(seen.health.percent(), {}, when.ally_health_below) &&
           lies_between(seen.sp.percent(), when.self.sp_above, when.self.sp_below) &&
           lies_between(seen.ep.percent(), when.self.ep_above, when.self.ep_below) &&
           lies_between(seen.foe_health, when.target.health_above, when.target.health_below) &&
           seen.foes >= when.foes_at_least && seen.foes <= when.foes_at_most.value_or(seen.foes);
}

bool Brawler::can_use(const Skill& skill) const {
    const Situation& seen = reader_.seen();
    return skill.ready <= reader_.now() && skill.sp <= seen.sp.now && skill.ep <= seen.ep.now &&
           skill.adrenaline <= seen.adrenaline;
}

bool Brawler::needs_rest() const {
    return !has(reader_.seen(), fit_to_fight);
}

void Brawler::rest() {
    const Situation& seen = reader_.seen();
    const Instant limit = reader_.now() + longest_rest;
    reader_.type("sleep");
    while (!seen.fighting && !has(seen, rested) && reader_.now() < limit) {
        reader_.pause(time_between_glances);
        reader_.type("");
    }
    reader_.type("stand");
}

} // namespace ninefold::playthrough

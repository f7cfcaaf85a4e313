#include "hunter.hpp"

#include "ninefold/text/words.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

/// The bot looks for shops within this many steps of where it entered an area.
constexpr std::size_t outskirts = 6;
/// How long the bot stays away from a room that it has cleared, so that monsters can return.
constexpr std::chrono::seconds fallow_time{75};
constexpr std::chrono::seconds time_to_loiter{10};
constexpr int most_fruitless_fights = 4;

bool has_untried_exit(const Place& place) {
    return !place.untried.empty();
}

} // namespace

void Hunter::ask_where_to_hunt() {
    reader_.type("areas");
    if (const Heard* advice = reader_.heard(Cue::AreaSuits);
        advice && advice->blanks[0] != ground_) {
        ground_ = advice->blanks[0];
        way_in_ = nullptr;
    }
}

bool Hunter::travel() {
    if (way_in_) {
        return false;
    }
    ask_where_to_hunt();
    if (const Heard* way = reader_.heard(Cue::Way)) {
        walker_.follow_directions(std::string{way->blanks[0]});
    } else {
        way_in_ = &walker_.here();
    }
    return true;
}

bool Hunter::look_for(const PlaceTest& test) {
    const Chart& chart = walker_.chart();
    const Instant now = reader_.now();
    if (!way_in_ || chart.nearest(*way_in_, now, test, outskirts)) {
        return false;
    }
    const std::optional<Trail> edge = chart.nearest(*way_in_, now, has_untried_exit, outskirts - 1);
    const std::optional<Trail> trail =
        edge ? walker_.trail_to([&](const Place& place) { return &place == edge->end; }) : edge;
    if (trail) {
        walker_.explore(*trail);
    }
    return trail.has_value();
}

void Hunter::hunt() {
    Place& place = walker_.here();
    const int shown = reader_.seen().rooms_shown;
    for (const std::string& name : scan_room()) {
        place.residents.insert(name);
        size_up(name);
        if (reader_.seen().fighting || reader_.seen().rooms_shown != shown ||
            (place.shunned_until <= reader_.now() && is_prey(name, appetite_) && attack(name))) {
            return;
        }
    }
    place.cleared = reader_.now();
    move_on();
}

/// Gives the names in this room, from a row of `scan` such as "  here     the rat (3), the goose".
std::vector<std::string> Hunter::scan_room() {
    reader_.type("scan");
    std::vector<std::string> names;
    for (const std::string& row : reader_.reply()) {
        auto [label, rest] = text::first_word(row);
        while (label == "here" && !rest.empty()) {
            const std::string_view entry = rest.substr(0, rest.find(", "));
            names.emplace_back(entry.substr(0, entry.find(" (")));
            rest.remove_prefix(std::min(rest.size(), entry.size() + 2));
        }
    }
    return names;
}

void Hunter::size_up(const std::string& name) {
    if (quarry_.contains(name)) {
        return;
    }
    reader_.type("con " + keywords_for(name));
    const Heard* verdict = reader_.heard(Cue::Sized);
    if (verdict && text::same_word(verdict->blanks[1], name)) {
        const std::vector<std::int64_t> figures = numbers_in(verdict->blanks[0]);
        const int level = figures.empty() ? 0 : static_cast<int>(figures.front());
        quarry_[name] = {level, level > 0 && !reader_.heard(Cue::Formidable)};
    }
}

bool Hunter::is_prey(const std::string& name, Appetite appetite) const {
    const auto known = quarry_.find(name);
    if (known == quarry_.end() || !known->second.worth_fighting) {
        return false;
    }
    const int gap = known->second.level - reader_.seen().level;
    return gap >= -appetite.below && gap <= appetite.above;
}

bool Hunter::attack(const std::string& name) {
    const Situation& seen = reader_.seen();
    const int kills = seen.kills;
    const int rounds = seen.rounds;
    reader_.type("k " + keywords_for(name));
    Quarry& quarry = quarry_[name];
    if (reader_.heard(Cue::Protected)) {
        quarry.worth_fighting = false;
    }
    if (!seen.fighting && seen.rounds == rounds) {
        return false;
    }
    brawler_.fight();
    // One fight without a kill may be bad luck, but after several in a row the bot avoids that foe.
    quarry.fruitless_fights = seen.kills > kills ? 0 : quarry.fruitless_fights + 1;
    quarry.worth_fighting = quarry.fruitless_fights < most_fruitless_fights;
    return true;
}

void Hunter::move_on() {
    appetite_ = choosy;
    std::optional<Trail> trail = trail_to_prey(choosy, false);
    if (!trail) {
        const auto is_edge = [&](const Place& place) {
            return place.area == ground_ && has_untried_exit(place);
        };
        if (const std::optional<Trail> edge = walker_.trail_to(is_edge)) {
            walker_.explore(*edge);
            return;
        }
        appetite_ = hungry;
        trail = trail_to_prey(hungry, true);
    }
    if (trail) {
        walker_.follow(*trail);
    } else if (Place& place = walker_.here(); has_untried_exit(place)) {
        // The bot may have fled into a room with no charted way out, so it tries an exit from here.
        walker_.explore({&place, {}});
    } else {
        way_in_ = place.area == ground_ ? way_in_ : nullptr;
        reader_.pause(time_to_loiter);
    }
}

std::optional<Trail> Hunter::trail_to_prey(Appetite appetite, bool anywhere) {
    const Instant fallow_since = reader_.now() - fallow_time;
    return walker_.trail_to([&](const Place& place) {
        if (place.cleared > fallow_since || (!anywhere && place.area != ground_)) {
            return false;
        }
        return (place.cleared == long_ago && place.area == ground_) ||
               std::ranges::any_of(place.residents, [&](const std::string& name) {
                   return is_prey(name, appetite);
               });
    });
}

} // namespace ninefold::playthrough

#include "walker.hpp"

#include <algorithm>

namespace ninefold::playthrough {
namespace {

constexpr std::chrono::seconds time_to_read_a_room{5};
constexpr std::chrono::minutes first_shunning{10};

/// Records where an exit leads. The opposite exit is assumed to lead back, until it has been tried.
void join(Place& from, content::Direction way, Place& to) {
    from.untried.erase(way);
    from.leads_to[way] = &to;
    if (to.untried.erase(opposite(way)) > 0) {
        to.leads_to[opposite(way)] = &from;
    }
}

} // namespace

using content::Direction;

Place& Walker::here() {
    const Situation& seen = reader_.seen();
    if (Place& place = chart_.place_of(seen.room); place.area.empty() && !seen.fighting) {
        const int shown = seen.rooms_shown;
        reader_.type("where");
        if (const Heard* answer = reader_.heard(Cue::InArea); answer && seen.rooms_shown == shown) {
            place.area = answer->blanks[0];
        }
        reader_.pause(time_to_read_a_room);
    }
    return chart_.place_of(seen.room);
}

std::optional<Trail> Walker::trail_to(const PlaceTest& test) {
    Place& from = here();
    return chart_.nearest(from, reader_.now(), test);
}

bool Walker::follow(const Trail& trail) {
    heading_for_ = trail.end;
    if (!std::ranges::all_of(trail.steps, [&](Direction way) { return step(way); })) {
        return false;
    }
    heading_for_ = nullptr;
    return &here() == trail.end && !reader_.seen().fighting;
}

void Walker::explore(const Trail& trail) {
    if (follow(trail) && !trail.end->untried.empty()) {
        step(*trail.end->untried.begin());
    }
}

bool Walker::follow_directions(std::string_view directions) {
    // With commas, or as one word, a step may be two letters: "2n,3ne" or "ne".
    const bool is_spelled_out = directions.find(',') != std::string_view::npos ||
                                directions.find_first_of("0123456789") == std::string_view::npos;
    while (!directions.empty()) {
        const std::size_t start =
            std::min(directions.find_first_not_of("0123456789"), directions.size());
        const std::string_view name =
            directions.substr(start, is_spelled_out ? directions.find(',') - start : 1);
        const auto way = std::ranges::find(
            values_of<Direction>, name, [](Direction each) { return content::short_names[each]; });
        const std::int64_t count = start == 0 ? 1 : numbers_in(directions).front();
        for (std::int64_t taken = 0; taken < count; ++taken) {
            if (way == values_of<Direction>.end() || !step(*way)) {
                return false;
            }
        }
        directions.remove_prefix(
            std::min(start + name.size() + (is_spelled_out ? 1 : 0), directions.size()));
    }
    return true;
}

void Walker::note_defeat() {
    const Situation& seen = reader_.seen();
    Place& scene = chart_.place_of(seen.beaten_in);
    if (seen.fled && seen.fled_to) {
        join(scene, *seen.fled, chart_.place_of(*seen.fled_to));
    }
    for (Place* place : {&scene, heading_for_}) {
        if (place && place->shunned_until <= reader_.now()) {
            ++place->defeats;
            place->shunned_until = reader_.now() + first_shunning * place->defeats * place->defeats;
        }
    }
    heading_for_ = nullptr;
}

bool Walker::step(Direction way) {
    const Situation& seen = reader_.seen();
    const int defeats = seen.defeats;
    Place& from = here();
    if (seen.fighting || seen.defeats != defeats) {
        return false;
    }
    const std::string key{content::short_names[way]};
    reader_.type(key);
    if (reader_.heard(Cue::DoorClosed)) {
        reader_.type("open " + std::string{name_of(way)});
        reader_.type(key);
    }
    // The bot may have fled or died as it arrived, in which case it is in yet another room by now.
    const bool beaten = seen.defeats != defeats;
    if (Place& to = chart_.place_of(beaten ? seen.beaten_in : seen.room); &to != &from) {
        join(from, way, to);
        return !beaten;
    }
    // An effect that stops the bot moving wears off, but a locked or missing exit is struck from
    // the chart.
    if (!beaten && (reader_.heard(Cue::DoorLocked) || !seen.room.exits.has(way))) {
        from.untried.erase(way);
        from.leads_to[way] = nullptr;
    } else if (!seen.fighting) {
        reader_.type("look");
    }
    return false;
}

} // namespace ninefold::playthrough

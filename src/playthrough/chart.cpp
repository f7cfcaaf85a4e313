#include "chart.hpp"

#include <algorithm>

namespace ninefold::playthrough {

using content::Direction;

Place& Chart::place_of(const RoomSeen& room) {
    Place*& place = by_text_[room.text];
    if (!place) {
        place = &places_.emplace_back();
        place->number = places_.size() - 1;
        for (const Direction way : values_of<Direction>) {
            if (room.exits.has(way)) {
                place->untried.insert(way);
            }
        }
    }
    place->has_merchant = place->has_merchant || room.has_merchant;
    return *place;
}

std::optional<Trail> Chart::nearest(Place& from, Instant now, const PlaceTest& test,
                                    std::size_t within) const {
    const auto is_safe = [&](const Place& place) { return place.shunned_until <= now; };
    const auto is_goal = [&](const Place& place) { return is_safe(place) && test(place); };
    if (std::optional<Trail> trail = search(from, is_goal, is_safe, within)) {
        return trail;
    }
    return search(from, is_goal, [](const Place& /*place*/) { return true; }, within);
}

std::optional<Trail> Chart::search(Place& from, const PlaceTest& is_goal,
                                   const PlaceTest& may_enter, std::size_t within) const {
    struct Reached {
        Place* place = nullptr;
        std::size_t distance = 0;
        std::size_t from = 0;
        Direction by = Direction::North;
    };
    std::vector<Reached> reached{{&from}};
    std::vector<bool> queued(places_.size());
    queued[from.number] = true;
    for (std::size_t at = 0; at < reached.size() && reached[at].distance <= within; ++at) {
        Place& place = *reached[at].place;
        if (is_goal(place)) {
            Trail trail{&place, {}};
            for (std::size_t back = at; back != 0; back = reached[back].from) {
                trail.steps.push_back(reached[back].by);
            }
            std::ranges::reverse(trail.steps);
            return trail;
        }
        for (const Direction way : values_of<Direction>) {
            Place* next = place.leads_to[way];
            if (next && !queued[next->number] && may_enter(*next)) {
                queued[next->number] = true;
                reached.push_back({next, reached[at].distance + 1, at, way});
            }
        }
    }
    return std::nullopt;
}

} // namespace ninefold::playthrough

#pragma once

#include "reader.hpp"

#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <set>

namespace ninefold::playthrough {

/// By the rest of each row of `list`, which is a name and then a gist.
using PriceList = std::map<std::string, std::int64_t>;

/// A room that the bot has been in.
struct Place {
    std::size_t number = 0;
    std::string area;
    /// Null until it has been walked.
    EnumMap<content::Direction, Place*> leads_to{};
    std::set<content::Direction> untried;
    int defeats = 0;
    Instant shunned_until = long_ago;

    /// The names of all that it has met here.
    std::set<std::string> residents;
    /// When it last found nothing more to fight here.
    Instant cleared = long_ago;

    bool has_merchant = false;
    bool wares_read = false;
    bool repairs = false;
    PriceList prices;
};

struct Trail {
    Place* end = nullptr;
    std::vector<content::Direction> steps;
};

using PlaceTest = std::function<bool(const Place&)>;

/// The bot's own map.
class Chart {
public:
    static constexpr std::size_t any_distance = std::numeric_limits<std::size_t>::max();

    /// Adds the room if it is new. Places never move.
    Place& place_of(const RoomSeen& room);

    /// The way to the nearest place that passes the test and is not shunned `now`. It
    /// crosses a shunned place only when there is no other way.
    std::optional<Trail> nearest(Place& from, Instant now, const PlaceTest& test,
                                 std::size_t within = any_distance) const;

private:
    std::optional<Trail> search(Place& from, const PlaceTest& is_goal, const PlaceTest& may_enter,
                                std::size_t within) const;

    std::deque<Place> places_;
    std::map<std::string, Place*> by_text_;
};

} // namespace ninefold::playthrough

#pragma once

#include "reader.hpp"

#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <set>

namespace ninefold::playthrough {

/// A shop's prices. Each key is the end of a row that `list` prints: the item's name, followed by
/// its summary.
using PriceList = std::map<std::string, std::int64_t>;

/// A room that the bot has been in.
struct Place {
    std::size_t number = 0;
    std::string area;
    /// The room beyond each exit, which is null until the bot has learned where the exit leads.
    EnumMap<content::Direction, Place*> leads_to{};
    std::set<content::Direction> untried;
    int defeats = 0;
    Instant shunned_until = long_ago;

    /// The names of everyone that the bot has met here.
    std::set<std::string> residents;
    /// When the bot last found nothing more to fight here.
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

    /// Finds the room's place, and adds one if the room is new. A pointer to a place stays valid.
    Place& place_of(const RoomSeen& room);

    /// Finds the way to the nearest place that passes the test, within so many steps. The bot shuns
    /// places where it was lately beaten, so the way never ends in one, and crosses one only when
    /// there is no other way.
    std::optional<Trail> nearest(Place& from, Instant now, const PlaceTest& test,
                                 std::size_t within = any_distance) const;

private:
    std::optional<Trail> search(Place& from, const PlaceTest& is_goal, const PlaceTest& may_enter,
                                std::size_t within) const;

    std::deque<Place> places_;
    std::map<std::string, Place*> by_text_;
};

} // namespace ninefold::playthrough

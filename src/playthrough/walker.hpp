#pragma once

#include "chart.hpp"

namespace ninefold::playthrough {

/// The part of the bot that walks, and charts where it goes. A walk stops when a fight begins.
class Walker {
public:
    explicit Walker(Reader& reader) : reader_(reader) {}

    /// Gives the place where the bot stands. In a new room it first asks which area this is, and
    /// spends time reading.
    Place& here();
    Chart& chart() { return chart_; }

    std::optional<Trail> trail_to(const PlaceTest& test);
    /// Walks the trail, and says whether the bot reached its end without a fight.
    bool follow(const Trail& trail);
    /// Goes to the trail's end, and through one of its untried exits.
    void explore(const Trail& trail);
    /// Walks a route such as "3n2e", and says whether it took every step.
    bool follow_directions(std::string_view directions);

    /// Makes the bot avoid the room where it was beaten and the room that it was heading for. Each
    /// defeat there keeps it away for longer.
    void note_defeat();

private:
    bool step(content::Direction way);

    Reader& reader_;
    Chart chart_;
    /// The end of a trail that it has not finished.
    Place* heading_for_ = nullptr;
};

} // namespace ninefold::playthrough

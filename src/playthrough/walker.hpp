#pragma once

#include "chart.hpp"

namespace ninefold::playthrough {

/// Gets about, and charts where it goes. A walk stops short when a fight begins.
class Walker {
public:
    explicit Walker(Reader& reader) : reader_(reader) {}

    /// Reads the room, if it is new.
    Place& here();
    Chart& chart() { return chart_; }

    std::optional<Trail> trail_to(const PlaceTest& test);
    /// Whether it arrived.
    bool follow(const Trail& trail);
    /// Goes to the trail's end, and through one of its untried exits.
    void explore(const Trail& trail);
    /// Directions such as "3n2e". Says whether it took every step.
    bool follow_directions(std::string_view directions);

    /// Keeps away from where it was beaten, and from where it was heading: for longer each time.
    void note_defeat();

private:
    bool step(content::Direction way);

    Reader& reader_;
    Chart chart_;
    /// The end of a trail that it has not finished.
    Place* heading_for_ = nullptr;
};

} // namespace ninefold::playthrough

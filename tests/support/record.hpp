#pragma once

#include "ninefold/world/events.hpp"

#include <vector>

namespace ninefold::testing {

/// An event, with when and where it happened.
template <class What>
struct Recorded : What {
    Instant at;
    world::Phase phase = world::Phase::BetweenRounds;
    Id<content::RoomPlan> room;
};

/// When each event happened, in milliseconds: `CHECK(times(ann.swings()) == Times{0, 2000})`.
using Times = std::vector<Duration::rep>;
template <class What>
Times times(const std::vector<Recorded<What>>& events) {
    Times all;
    for (const Recorded<What>& event : events) {
        all.push_back(event.at.time_since_epoch().count());
    }
    return all;
}

/// One field of each event: `each(ann.swings(), &world::Swing::damage)`.
template <class What, class Field, class Owner>
std::vector<Field> each(const std::vector<Recorded<What>>& events, Field Owner::* field) {
    std::vector<Field> all;
    all.reserve(events.size());
    for (const Recorded<What>& event : events) {
        all.push_back(event.*field);
    }
    return all;
}

/// Every event, in order. A notice keeps its key and figures, but not its words.
struct Record {
    struct Entry {
        Instant at;
        world::Event event;
    };
    std::vector<Entry> entries;

    template <class What>
    std::vector<Recorded<What>> all() const {
        std::vector<Recorded<What>> found;
        for (const auto& [at, event] : entries) {
            if (const What* what = std::get_if<What>(&event.what)) {
                found.push_back({*what, at, event.phase, event.room});
            }
        }
        return found;
    }
};

} // namespace ninefold::testing

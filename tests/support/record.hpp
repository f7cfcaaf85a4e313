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

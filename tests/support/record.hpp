#pragma once

#include "ninefold/world/event.hpp"
#include "ninefold/world/events/blows.hpp"
#include "ninefold/world/events/condition.hpp"
#include "ninefold/world/events/fighting.hpp"
#include "ninefold/world/events/travel.hpp"
#include "ninefold/world/message.hpp"

#include <variant>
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

/// The events that tests look at, in order. A message keeps its key and people, but not its words.
class Record {
public:
    using Fact =
        std::variant<world::Message, world::Swing, world::Strike, world::Healing,
                     world::FlurryBegan, world::Defended, world::Ticked, world::AbilityUsed,
                     world::HealthLines, world::Warning, world::PerfectDodge, world::Died,
                     world::RoundEnded, world::Attacked, world::Assisted, world::Left,
                     world::Arrived, world::EffectStarted, world::EffectEnded>;

    struct Entry {
        Instant at;
        world::Phase phase = world::Phase::BetweenRounds;
        Id<content::RoomPlan> room;
        Fact fact;
    };

    void add(Instant at, const world::Event& event) {
        add_if_one_of(at, event, static_cast<Fact*>(nullptr));
    }

    template <class What>
    std::vector<Recorded<What>> all() const {
        std::vector<Recorded<What>> found;
        for (const auto& [at, phase, room, fact] : entries) {
            if (const What* what = std::get_if<What>(&fact)) {
                found.push_back({*what, at, phase, room});
            }
        }
        return found;
    }

    std::vector<Entry> entries;

private:
    template <class... Facts>
    void add_if_one_of(Instant at, const world::Event& event, std::variant<Facts...>* /*types*/) {
        event.match(
            [&](const Facts& fact) { entries.push_back({at, event.phase, event.room, fact}); }...);
        if (event.is<world::Message>()) {
            std::get<world::Message>(entries.back().fact).values = {};
        }
    }
};

} // namespace ninefold::testing

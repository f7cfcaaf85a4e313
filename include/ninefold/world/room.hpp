#pragma once

#include "ninefold/world/fight.hpp"

namespace ninefold::world {

/// R2 and R3. Both times are scheduled ones, whenever the round really ran.
struct RoomClock {
    Instant last_round = long_ago;
    /// `never` while the room is quiet.
    Instant next_round = never;
};

struct Room {
    Id<content::RoomPlan> id;
    /// In order of arrival.
    std::vector<CharacterHandle> occupants;
    /// In the order that they joined the fight.
    std::vector<CharacterHandle> fighters;
    /// Those with an order, in the order queued.
    std::vector<CharacterHandle> queue;
    std::vector<Item> items;
    std::vector<Corpse> corpses;
    RoomClock clock;
};

} // namespace ninefold::world

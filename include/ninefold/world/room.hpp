#pragma once

#include "ninefold/content/area.hpp"
#include "ninefold/core/fields.hpp"
#include "ninefold/world/fight.hpp"

#include <map>

namespace ninefold::world {

/// R2 and R3. Both times are scheduled ones, whenever the round really ran.
struct RoomClock {
    Instant last_round = long_ago;
    /// `never` while the room is quiet.
    Instant next_round = never;

    NINEFOLD_FIELDS(last_round, next_round)
};

/// How a door was left. After `until` it is as its plan says again.
struct DoorState {
    content::Latch latch = content::Latch::Open;
    Instant until = long_ago;

    NINEFOLD_FIELDS(latch, until)
};

struct Room {
    Id<content::RoomPlan> id;
    /// In order of arrival.
    std::vector<CharacterHandle> occupants;
    /// The players among them, so that what concerns only players need not pass every NPC.
    std::vector<CharacterHandle> players;
    /// In the order that they joined the fight.
    std::vector<CharacterHandle> fighters;
    /// Those with an order, in the order queued.
    std::vector<CharacterHandle> queue;
    std::vector<Item> items;
    std::vector<Corpse> corpses;
    RoomClock clock;
    /// The NPCs whose home this is, wherever they are.
    std::vector<CharacterHandle> residents;
    /// Only those that have been worked.
    std::map<content::Way, DoorState> doors;
    /// When the timer that clears away corpses and litter is next due.
    Instant next_decay = never;
    /// Whether these timers are set.
    bool idle_action_scheduled = false;
    bool restocking = false;

    /// Whether the `ChangeTracker` has it since the last checkpoint.
    bool noted = false;

    NINEFOLD_FIELDS(id, occupants, players, fighters, queue, items, corpses, clock, residents,
                    doors, next_decay, idle_action_scheduled, restocking, noted)
};

} // namespace ninefold::world

#pragma once

#include "ninefold/content/direction.hpp"
#include "ninefold/content/lock.hpp"
#include "ninefold/core/time.hpp"

#include <cstdint>
#include <optional>
#include <string>

// The actions that move, make and remove things. None is done in the middle of a round.

namespace ninefold::content {

/// "door"
struct SetDoor {
    Way direction;
    Latch state = Latch::Open;
};

/// "move"
struct Move {
    Id<RoomPlan> room;
};

/// "spawn": exactly one of `npc` and `item`.
struct Spawn {
    Id<NpcKind> npc;
    Id<ItemKind> item;
    int count = 1;
    /// JSON: `seconds`. How long an NPC stays.
    std::optional<Duration> duration;
};

/// "remove": all of one kind from the room; with neither, whatever bears the trigger.
struct Remove {
    Id<NpcKind> npc;
    Id<ItemKind> item;
};

/// "give"
struct Give {
    Id<ItemKind> item;
    int count = 1;
};

/// "take"
struct Take {
    Id<ItemKind> item;
    int count = 1;
};

struct Payment {
    std::int64_t coins = 0;
    std::int64_t experience = 0;
};

/// "pay"
struct Pay : Payment {};

/// "charge"
struct Charge : Payment {};

/// "start_quest"
struct StartQuest {
    Id<Quest> quest;
};

/// "advance_quest"
struct AdvanceQuest {
    Id<Quest> quest;
};

/// "command": a fixed line, run as if a player had typed it.
struct RunCommand {
    std::string line;
};

/// "walk"
struct Walk {
    Way direction;
};

/// "follow"
struct Follow {
    bool stop = false;
};

/// "attack"
struct Attack {};

/// "use"
struct UseAbility {
    Id<Ability> ability;
};

} // namespace ninefold::content

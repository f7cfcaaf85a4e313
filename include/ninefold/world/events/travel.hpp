#pragma once

#include "ninefold/content/area.hpp"
#include "ninefold/content/exit.hpp"
#include "ninefold/world/fight.hpp"

// Coming and going.

namespace ninefold::world {

/// How or why a character comes or goes.
enum class Travel {
    /// No one is told, and a player is not shown the room.
    Unannounced,
    /// No one is told, but a player is shown the room.
    Moved,
    Walk,
    Flight,
    Recall,
    /// A trigger's doing.
    Sent,
    /// An admin's doing.
    Teleport,
    Death,
    Login,
    Logout,
    /// A stray NPC goes back where it belongs.
    Homecoming,
    CallForHelp,
    Respawn,
    /// An NPC's hours are over.
    OffDuty,
    /// A minion's time is up.
    Expiry,
    /// The data no longer has a place for it.
    Reload,
};

struct Passage {
    Travel by = Travel::Unannounced;
    /// The exit taken, for a walk or a flight; otherwise null.
    const content::Exit* exit = nullptr;
    /// Who called for help.
    CharacterHandle caller;
};

/// It comes while the character is still in the room.
struct Left {
    CharacterHandle character;
    Passage passage;
};

struct Arrived {
    CharacterHandle character;
    Passage passage;
};

/// An NPC has been made, and has arrived.
struct Spawned {
    CharacterHandle npc;
};

/// A room has been filled from its plan, or brought into line with a new one.
struct RoomLaidOut {};

/// One of the NPCs that the room's plan places has died, or now belongs to someone.
struct HomeVacated {
    Id<content::NpcKind> npc;
};

/// It comes once in each of the two rooms that the door joins.
struct DoorChanged {
    /// Empty when the door went back by itself.
    CharacterHandle actor;
    content::Way direction;
    content::Latch from = content::Latch::Open;
    content::Latch to = content::Latch::Open;
    /// Whether the actor is in the other room.
    bool from_behind = false;
};

/// Dawn or dusk has come to a room that is outdoors and has a player in it.
struct SkyChanged {
    bool night = false;
};

/// A player's connection has dropped, or it has a new one.
struct LinkChanged {
    CharacterHandle player;
    bool lost = false;
};

} // namespace ninefold::world

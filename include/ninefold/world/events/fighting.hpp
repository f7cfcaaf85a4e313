#pragma once

#include "ninefold/content/area.hpp"
#include "ninefold/content/exit.hpp"
#include "ninefold/world/fight.hpp"

// The course of a fight, and what fighters choose to do in it.

namespace ninefold::world {

/// Someone began a fight, joined one, or turned on another enemy.
struct Attacked {
    CharacterHandle attacker;
    CharacterHandle target;
    bool was_fighting = false;
};

/// An ally joined a fight by itself (W6).
struct Assisted {
    CharacterHandle helper;
    CharacterHandle ally;
};

struct Rescued {
    CharacterHandle rescuer;
    CharacterHandle ally;
};

/// A character has become one of its room's fighters, or stopped being one, for any reason.
struct FightJoined {
    CharacterHandle fighter;
    CharacterHandle opponent;
};

struct FightLeft {
    CharacterHandle fighter;
};

struct StoppedFighting {
    CharacterHandle fighter;
};

/// `Left` and `Arrived` follow.
struct Fled {
    CharacterHandle runner;
    const content::Exit* exit = nullptr;
};

/// What the ability does follows.
struct AbilityUsed {
    CharacterHandle user;
    Id<content::Ability> ability;
};

struct Stepped {
    CharacterHandle fighter;
    rules::Spot spot = rules::Spot::Centre;
    /// Whether the step took it out of a telegraph's shape.
    bool dodged = false;
};

struct GuardRaised {
    CharacterHandle fighter;
    rules::Zone zone = rules::Zone::Top;
    /// With a wounded arm, the guard gets there a round late (M6).
    bool slowly = false;
};

struct GuardLowered {
    CharacterHandle fighter;
    /// Whether it fell for lack of EP.
    bool collapsed = false;
};

struct ChargeBegan {
    CharacterHandle fighter;
    CharacterHandle target;
    rules::Aim aim = rules::Aim::Down;
};

/// An NPC is winding up a blow (M8). It comes each round, and the NPC's `WindUp` has the details.
struct Warning {
    CharacterHandle npc;
    /// Whether it has just begun, so that the telegraph's own message goes first.
    bool fresh = false;
    int rounds_left = 0;
};

/// A telegraphed blow hit no one.
struct TelegraphMissed {
    CharacterHandle npc;
};

/// A telegraphed blow has been struck, and all that it does has been done.
struct TelegraphEnded {
    CharacterHandle npc;
    /// The first that it struck; empty if it missed everyone, or they all guarded it.
    CharacterHandle victim;
};

struct PerfectDodge {
    CharacterHandle dodger;
    CharacterHandle npc;
};

/// A full poise meter cancelled a telegraphed blow (M9).
struct Staggered {
    CharacterHandle attacker;
    CharacterHandle npc;
};

/// A fighter became helpless, and so lost its charge or its wind-up (R6).
struct BlowLost {
    CharacterHandle fighter;
};

/// Phase 5 has come: each fighting player is shown its own attacks, and then its health line.
struct HealthLines {};

/// In phase 9, while the victim is still in the room.
struct Died {
    CharacterHandle victim;
    CharacterHandle killer;
    /// Felled in a sparring match, and about to get up again.
    bool yielded = false;
};

/// The last event of a round.
struct RoundEnded {};

/// A room's clock has ticked with no round, as there was nothing to do or a stall had missed it.
struct RoundSkipped {};

/// An NPC has grown to meet more players.
struct Grew {
    CharacterHandle npc;
    int players = 0;
};

struct RematchBegan {
    CharacterHandle caller;
    CharacterHandle npc;
    int grade = 0;
};

/// It comes for each player who faced the NPC.
struct RematchWon {
    CharacterHandle player;
    Id<content::NpcKind> npc;
    int grade = 0;
    int rounds = 0;
    /// In the ranking, from 1; 0 if this fight did not earn one.
    int place = 0;
};

} // namespace ninefold::world

#pragma once

#include "ninefold/world/fight.hpp"

// Parties, teams and the NPCs that players own (W6).

namespace ninefold::world {

struct PartyJoined {
    CharacterHandle member;
    CharacterHandle leader;
};

/// It comes while the member is still in the party.
struct PartyLeft {
    CharacterHandle member;
};

struct TeamJoined {
    CharacterHandle member;
    bool founded = false;
};

/// It comes while the member is still in the team.
struct TeamLeft {
    CharacterHandle member;
};

struct Summoned {
    CharacterHandle summoner;
    CharacterHandle minion;
};

struct Tamed {
    CharacterHandle tamer;
    CharacterHandle pet;
};

struct Hired {
    CharacterHandle customer;
    CharacterHandle hireling;
    std::int64_t price = 0;
};

/// It comes while the NPC is still in the room.
struct Dismissed {
    CharacterHandle owner;
    CharacterHandle npc;
};

} // namespace ninefold::world

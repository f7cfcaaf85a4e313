#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

/// What a round needs from the modules that are built on top of it.
class Hooks {
public:
    virtual ~Hooks() = default;

    /// As a round with a fight in it opens: allies who assist join now.
    virtual void join_allies(world::Room& room) = 0;

    /// Phase 1. Nothing forbids the flight, but there may be no way out.
    virtual void flee(world::Character& runner) = 0;

    /// Phase 1.
    virtual void change_weapon(world::Character& fighter, const world::WeaponOrder& order) = 0;

    /// After phase 8, for each NPC in the fight that can act and is not ridden. It chooses what
    /// to do next round, as a player would between rounds, so that players get time to answer.
    virtual void take_turn(world::Character& npc) = 0;

    /// Phase 9, after the death lines, with the victim's enemy list still whole. It must remove
    /// the victim, or give it health again. `yielded` is as in the `Died` event.
    virtual void die(world::Character& victim, bool yielded) = 0;
};

} // namespace ninefold::combat

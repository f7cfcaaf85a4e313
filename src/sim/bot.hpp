#pragma once

#include "ninefold/sim/bout.hpp"
#include "ninefold/world/world.hpp"

namespace ninefold::sim {

/// How long after a round the simulator's players answer it.
inline constexpr Duration reaction_time{700};

/// Where a bot's choices go.
class Keyboard {
public:
    virtual ~Keyboard() = default;

    virtual void type(world::Character& player, std::string_view line) = 0;
    /// As typing the ability would, but `mark` is never mistaken for another of the same name.
    virtual void use(world::Character& player, const content::Ability& ability,
                     const world::Character* mark) = 0;
};

/// Types for one entrant.
class Bot {
public:
    /// Goes down its plays once, taking each that applies, up to an ability or a `last` line.
    void play_turn(world::World& world, world::Character& player, const Entrant& entrant,
                   Keyboard& keyboard);

private:
    bool is_slipping(world::World& world, const world::Character& player, double slips);

    /// When the last moment that it rolled for ends, and whether it missed that one.
    Instant moment_ = long_ago;
    bool slipped_ = false;
};

} // namespace ninefold::sim

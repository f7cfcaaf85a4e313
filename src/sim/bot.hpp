#pragma once

#include "ninefold/world/world.hpp"

#include <span>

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

/// Goes down a player's plays once, taking each that applies, up to an ability or a `last` line.
void play_turn(world::World& world, world::Character& player,
               std::span<const content::Play* const> plays, Keyboard& keyboard);

} // namespace ninefold::sim

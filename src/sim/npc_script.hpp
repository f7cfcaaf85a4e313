#pragma once

#include "ninefold/world/world.hpp"

// An NPC cannot type, so the lines that a scenario gives it are limited to the manoeuvres that take
// one plain word.

namespace ninefold::sim {

[[nodiscard]] bool is_npc_manoeuvre(std::string_view line);

void manoeuvre_as_npc(world::World& world, world::Character& npc, std::string_view line);

} // namespace ninefold::sim

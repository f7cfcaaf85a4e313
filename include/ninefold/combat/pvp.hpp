#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::combat {

// Fights between players (A4).

[[nodiscard]] const content::PvpRule& pvp_rule_in(const world::World& world,
                                                  Id<content::RoomPlan> room);

/// Why the rule in force keeps one from harming the other, if players own both. It never parts two
/// who are duelling.
[[nodiscard]] std::optional<MessageKey> pvp_bar(const world::World& world,
                                                const world::Character& attacker,
                                                const world::Character& target);

/// Challenges another player, or takes up their challenge.
void duel(world::World& world, world::Character& player, world::Character& other);

/// Gives or withdraws consent. It can't be withdrawn in the thick of things.
void set_consent(world::World& world, world::Character& player, bool consents);

} // namespace ninefold::combat

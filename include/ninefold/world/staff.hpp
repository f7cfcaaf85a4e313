#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::world {

// Who is on the staff, and what they may do.

/// 0 for a player with no role, or one that the data has lost.
[[nodiscard]] int rank_of(const World& world, std::string_view role);

/// The role of a character who need not be playing, by its name in any case; or nothing.
[[nodiscard]] std::string_view role_of(const World& world, std::string_view name);

[[nodiscard]] bool may_use(const World& world, const Character& player,
                           std::string_view staff_command);

/// Those who are playing, and those who are using the console.
[[nodiscard]] std::vector<const Character*> staff_in(const World& world);

[[nodiscard]] inline bool is_console(const World& world, const Character& player) {
    return world.community.consoles.contains(player.handle);
}

/// For a ban or a mute, whose end is 0 if it is for good.
[[nodiscard]] inline bool has_run_out(const World& world, Date until) {
    return until != 0 && until <= world.date();
}

[[nodiscard]] inline bool is_muted(const World& world, const Character& player) {
    const Persona& persona = player.player->persona;
    return persona.muted && !has_run_out(world, persona.muted_until);
}

/// Null unless the character of this name has been deleted, and can still be brought back.
[[nodiscard]] const Exclusion* deletion_of(const World& world, std::string_view name);

/// Null unless a ban that has not run out covers the address.
[[nodiscard]] const Exclusion* ban_on(const World& world, std::string_view address);

} // namespace ninefold::world

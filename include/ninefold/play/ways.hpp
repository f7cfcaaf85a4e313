#pragma once

#include "ninefold/world/world.hpp"

namespace ninefold::play {

// Which exits someone can see and take. Each `exit` is one of `plan`'s, or a thing to enter there.

/// Whether it leads anywhere, and no condition keeps it from the viewer's sight.
[[nodiscard]] bool exists_for(const world::World& world, const world::Character& viewer,
                              const content::RoomPlan& plan, const content::Exit& exit);

/// Whether it exists, and shows to the viewer without searching.
[[nodiscard]] bool is_apparent(const world::World& world, const world::Character& viewer,
                               const content::RoomPlan& plan, const content::Exit& exit);

/// Whether that is so for everyone, at all times.
[[nodiscard]] bool is_always_apparent(const content::Exit& exit);

/// Whether it shows, and has nothing shut across it.
[[nodiscard]] bool is_clear(const world::World& world, const world::Character& viewer,
                            const content::RoomPlan& plan, const content::Exit& exit);

/// Why the traveller could not take an exit that was clear: its condition, water, or a ban on NPCs.
[[nodiscard]] world::Refusal way_refusal(const world::World& world,
                                         const world::Character& traveller,
                                         const content::RoomPlan& plan, const content::Exit& exit);

/// Whether it is clear, and nothing keeps the traveller from it.
[[nodiscard]] bool is_passable(const world::World& world, const world::Character& traveller,
                               const content::RoomPlan& plan, const content::Exit& exit);

/// The EP that the walker pays to take it.
[[nodiscard]] double step_cost(const world::World& world, const world::Character& walker,
                               const content::Exit& exit);

/// The shortest way to a room that passes the test, by exits that the traveller could take without
/// a key. An NPC keeps to the area that it is in.
[[nodiscard]] std::optional<std::vector<content::Way>>
find_route(const world::World& world, const world::Character& traveller,
           const std::function<bool(const content::RoomPlan&)>& is_goal);

} // namespace ninefold::play

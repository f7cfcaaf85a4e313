#pragma once

#include "ninefold/content/quest.hpp"

namespace ninefold::world {

class World;
struct Character;

/// Something done that a quest may be waiting for. One field is set.
struct Stride {
    Id<content::NpcKind> kill;
    Id<content::RoomPlan> visit;
    std::optional<content::Feat> feat;
};

/// Keeps it until the round or the command is over, so that no quest's lines get among theirs.
void note_stride(World& world, const Character& character, const Stride& stride);

} // namespace ninefold::world

#include "ninefold/world/strides.hpp"

#include "ninefold/world/world.hpp"

namespace ninefold::world {

void note_stride(World& world, const Character& character, const Stride& stride) {
    if (character.player && !character.player->quests.empty()) {
        world.strides.emplace_back(character.handle, stride);
    }
}

} // namespace ninefold::world

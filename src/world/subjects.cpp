#include "ninefold/world/subjects.hpp"

#include "ninefold/world/gear.hpp"

namespace ninefold::world {
namespace {

Character* find_in(World& world, Id<content::RoomPlan> room, CharacterHandle handle) {
    Character* character = world.characters.find(handle);
    return character && (!room || character->room == room) ? character : nullptr;
}

} // namespace

std::optional<Present> find_present(World& world, const Subjects& subjects) {
    Present present{.room = subjects.room ? &world.room(subjects.room) : nullptr};
    if (subjects.actor) {
        present.actor = find_in(world, subjects.room, subjects.actor);
        if (!present.actor) {
            return std::nullopt;
        }
    }
    if (subjects.target) {
        present.target = find_in(world, subjects.room, subjects.target);
        if (!present.target) {
            return std::nullopt;
        }
    }
    if (subjects.equipped != 0) {
        present.equipped =
            present.actor ? find_equipped(*present.actor, subjects.equipped) : nullptr;
        if (!present.equipped) {
            return std::nullopt;
        }
    }
    return present;
}

} // namespace ninefold::world

#include "ninefold/world/light.hpp"

#include "ninefold/world/calendar.hpp"

namespace ninefold::world {
namespace {

bool has_light(const World& world, const Room& room) {
    const auto shines = [&](const Item& item) { return !item.doused && world.kind_of(item).light; };
    return std::ranges::any_of(room.items, shines) ||
           std::ranges::any_of(room.occupants, [&](CharacterHandle handle) {
               const Character& holder = world.characters[handle];
               return std::ranges::any_of(
                          holder.equipment.values,
                          [&](const auto& worn) { return worn && shines(*worn); }) ||
                      std::ranges::any_of(holder.inventory, shines);
           });
}

} // namespace

bool can_need_light(const World& world, const content::RoomPlan& plan) {
    return plan.flags.has(content::RoomFlag::Dark) ||
           (world.content().areas[plan.area].dark_nights &&
            !plan.flags.has(content::RoomFlag::Indoors));
}

bool needs_light(const World& world, Id<content::RoomPlan> room) {
    const content::RoomPlan* plan = world.content().rooms.find(room);
    return plan && can_need_light(world, *plan) &&
           (plan->flags.has(content::RoomFlag::Dark) || is_night(world));
}

bool is_too_dark(const World& world, const Character& viewer, Id<content::RoomPlan> room) {
    return viewer.is_player() && needs_light(world, room) &&
           !viewer.is(content::State::SeesInDark) && !has_light(world, world.room(room));
}

} // namespace ninefold::world

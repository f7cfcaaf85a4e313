#include "ninefold/combat/trace.hpp"

#include "ninefold/world/variables.hpp"

#include <fmt/core.h>

namespace ninefold::combat {
namespace {

bool is_tracing(const world::Character& player) {
    return player.player->tracing && player.player->is_staff();
}

std::string place_of(const content::Origin& origin) {
    return fmt::format("{}:{}", origin.file, origin.line);
}

} // namespace

bool is_traced(const world::World& world, Id<content::RoomPlan> room) {
    return world.triggers.traced && std::ranges::any_of(world.room(room).players, [&](auto handle) {
               return is_tracing(world.characters[handle]);
           });
}

void trace(world::World& world, Id<content::RoomPlan> room, const content::Origin& origin,
           std::string_view what) {
    for (const world::CharacterHandle handle : std::as_const(world).room(room).players) {
        if (is_tracing(world.characters.peek(handle))) {
            world.send({.key = "trigger.trace"_msg,
                        .actor = handle,
                        .values = {.name = place_of(origin), .text = what}});
        }
    }
}

std::string describe(const world::World& world, const Unmet& unmet, const world::Roles& roles) {
    if (unmet.key == "actor" || unmet.key == "target") {
        return fmt::format("there is no {} to ask about", unmet.key);
    }
    std::string words =
        fmt::format("\"{}{}\" does not hold", unmet.of_target ? "target_" : "", unmet.key);
    if (unmet.variable) {
        words += fmt::format(" ({} is {})", world.content().spelling(unmet.variable),
                             world::value_of(world, unmet.variable, roles));
    }
    return words;
}

void report_stopped(world::World& world, Id<content::RoomPlan> room, const content::Origin& origin,
                    std::string_view why) {
    trace(world, room, origin, fmt::format("stopped: {}", why));
    if (world.triggers.report && world.triggers.reported.insert(place_of(origin)).second) {
        world.triggers.report(fmt::format("{}: trigger stopped at {}: {}", place_of(origin),
                                          world.content().spelling(room), why));
    }
}

} // namespace ninefold::combat
